package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/joho/godotenv"

	"hanoi/internal/textfile"
)

// A source is every name and value that the host has given.
type source struct {
	path     string
	found    bool
	values   map[string]string
	inFile   []string
	problems []Problem
}

func readFile(file string) *source {
	s := &source{values: map[string]string{}}
	required := file != ""
	if !required {
		file = ".env"
	}
	s.path, _ = filepath.Abs(file)
	text, err := textfile.Read(file)
	switch {
	case err == nil:
		s.found = true
		s.parse(text)
	case required || !errors.Is(err, fs.ErrNotExist):
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		s.problems = append(s.problems, Problem{Message: fmt.Sprintf("Cannot read %s: %v.", s.path, err)})
	}
	return s
}

// parse gives godotenv one tidied line at a time. That way a bad line has a
// number, and godotenv's errors, which quote the file, need never be shown.
func (s *source) parse(text string) {
	assignment := regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?([A-Za-z_][\w.]*)\s*[=:]\s*(.*)$`)
	batchQuoted := regexp.MustCompile(`^(?i:set)\s+"(\w+)=(.*)"$`)
	tidy := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "", "\x1a", "", "“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
	for i, line := range strings.Split(tidy.Replace(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		fault := "is not of the form NAME=value. If it is your token, put " + tokenName + "= before it."
		if parts := assignment.FindStringSubmatch(batchQuoted.ReplaceAllString(line, `$1="$2"`)); parts != nil {
			name := strings.ToUpper(parts[1])
			parsed, err := godotenv.Unmarshal("V=" + literal(parts[2]))
			if err == nil {
				s.values[name], s.inFile = strings.TrimSpace(parsed["V"]), append(s.inFile, name)
				continue
			}
			fault = "has a quote that is not closed, or text after the closing one."
		}
		s.problems = append(s.problems, Problem{Message: fmt.Sprintf("Line %d of %s %s", i+1, s.path, fault)})
	}
}

// literal rewrites a value so that godotenv keeps every $ and backslash in it:
// they are far likelier to be a password or a Windows path than an escape.
func literal(value string) string {
	if inside := regexp.MustCompile(`^"([^"']*)"\s*(#.*)?$`).FindStringSubmatch(value); inside != nil {
		return "'" + inside[1] + "'"
	}
	if strings.HasPrefix(value, "'") {
		return value
	}
	if !strings.HasPrefix(value, `"`) {
		value = regexp.MustCompile(`(^|\s)#.*`).ReplaceAllString(value, "")
	}
	return strings.ReplaceAll(value, "$", `\$`)
}

func (s *source) override(environ []string) {
	for _, variable := range environ {
		name, value, _ := strings.Cut(variable, "=")
		if value = unquote(strings.TrimSpace(value)); value != "" {
			s.values[name] = value
		}
	}
}

// unquote removes the quotes that "docker --env-file" leaves in a value.
func unquote(value string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		if inside, opened := strings.CutPrefix(value, pair[0]); opened && strings.HasSuffix(inside, pair[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inside, pair[1]))
		}
	}
	return value
}
