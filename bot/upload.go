package bot

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"path"

	"hanoi/commands"
)

// withFile turns a JSON request into a multipart one. The file is produced as it
// is sent, so even the largest takes no memory and a retry starts it afresh.
func withFile(body []byte, file *commands.File) func(*http.Request) (done func()) {
	return func(request *http.Request) func() {
		types := map[string]string{".png": "image/png", ".gif": "image/gif", ".json": "application/json", ".txt": "text/plain; charset=utf-8"}
		var frame bytes.Buffer
		form := multipart.NewWriter(&frame)
		// Writes to a bytes.Buffer cannot fail.
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {`form-data; name="payload_json"`}, "Content-Type": {"application/json"}})
		_, _ = part.Write(body)
		_, _ = form.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition("files[0]", file.Name)},
			"Content-Type":        {types[path.Ext(file.Name)]},
		})
		fileAt := frame.Len()
		_ = form.Close()

		content, producer := io.Pipe()
		go func() {
			defer func() {
				if cause := recover(); cause != nil {
					producer.CloseWithError(fmt.Errorf("panic while writing %s: %v", file.Name, cause))
				}
			}()
			producer.CloseWithError(file.Write(producer))
		}()
		request.Header.Set("Content-Type", form.FormDataContentType())
		request.Body = io.NopCloser(io.MultiReader(bytes.NewReader(frame.Bytes()[:fileAt]), content, bytes.NewReader(frame.Bytes()[fileAt:])))
		request.ContentLength, request.GetBody = int64(frame.Len())+file.Size, nil
		return func() { _ = content.Close() }
	}
}
