package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hanoi/commands"
	"hanoi/config"
)

var update = flag.Bool("update", false, "add new names to testdata/promised.txt")

// eachFile visits the program's source, without the tests.
func eachFile(t *testing.T, visit func(folder string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			visit(filepath.ToSlash(filepath.Dir(path)), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsPointOneWay(t *testing.T) {
	allowed := map[string]string{
		".":                     "host term cobra",
		"config":                "textfile godotenv",
		"solver":                "",
		"commands":              "solver play store notation judge render",
		"bot":                   "commands config discordgo websocket prometheus errgroup",
		"internal/host":         "bot config store term textfile cobra",
		"internal/term":         "commands cobra term unix",
		"internal/play":         "solver",
		"internal/judge":        "solver notation",
		"internal/notation":     "solver textfile",
		"internal/render":       "solver image",
		"internal/store":        "solver play sqlite pgx goose",
		"internal/textfile":     "text",
		"internal/discordtest":  "websocket jsonschema",
		"internal/e2e/baseline": "discordgo",
	}
	eachFile(t, func(folder string, file *ast.File) {
		for _, imported := range file.Imports {
			parts := strings.Split(strings.Trim(imported.Path.Value, `"`), "/")
			standard := parts[0] != "hanoi" && !strings.Contains(parts[0], ".")
			if !standard && !slices.ContainsFunc(strings.Fields(allowed[folder]), func(name string) bool { return slices.Contains(parts, name) }) {
				t.Errorf("%s imports %s", folder, imported.Path.Value)
			}
		}
	})
}

func TestThereIsNoPackageState(t *testing.T) {
	constant := regexp.MustCompile(`^([Ee]rr[A-Z].*|version|migrations|compiledSpec)$`)
	eachFile(t, func(folder string, file *ast.File) {
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Name.Name == "init" {
				t.Errorf("%s has an init function", folder)
			}
			if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
				for _, spec := range group.Specs {
					if name := spec.(*ast.ValueSpec).Names[0].Name; !constant.MatchString(name) {
						t.Errorf("%s has the package variable %s", folder, name)
					}
				}
			}
		}
	})
}

// exported lists what a declaration offers to other programs.
func exported(declaration ast.Decl) (names []string) {
	if function, ok := declaration.(*ast.FuncDecl); ok {
		owner := ""
		if function.Recv != nil {
			owner = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "."
		}
		if function.Name.IsExported() && (owner == "" || ast.IsExported(owner)) {
			return []string{owner + function.Name.Name + strings.TrimPrefix(types.ExprString(function.Type), "func")}
		}
		return nil
	}
	for _, spec := range declaration.(*ast.GenDecl).Specs {
		if value, ok := spec.(*ast.ValueSpec); ok && value.Names[0].IsExported() {
			names = append(names, value.Names[0].Name)
		}
		named, ok := spec.(*ast.TypeSpec)
		if !ok || !named.Name.IsExported() {
			continue
		}
		names = append(names, named.Name.Name)
		if structure, ok := named.Type.(*ast.StructType); ok {
			for _, field := range structure.Fields.List {
				for _, name := range field.Names {
					if name.IsExported() {
						names = append(names, named.Name.Name+"."+name.Name+" "+types.ExprString(field.Type))
					}
				}
			}
		}
	}
	return names
}

// What a release has offered stays for ever, so -update adds lines and removes none.
func TestPromisedNames(t *testing.T) {
	var offered []string
	eachFile(t, func(folder string, file *ast.File) {
		for _, declaration := range file.Decls {
			for _, name := range exported(declaration) {
				if !strings.HasPrefix(folder, "internal") {
					offered = append(offered, folder+"."+name)
				}
			}
		}
	})
	for _, command := range commands.List() {
		offered = append(offered, "/hanoi "+command.Name)
		for _, option := range command.Options {
			offered = append(offered, fmt.Sprintf("/hanoi %s %s", command.Name, option.Name))
		}
	}
	for line := range strings.Lines(config.Config{}.String()) {
		offered = append(offered, strings.Fields(line)[0])
	}
	const file = "testdata/promised.txt"
	content, _ := os.ReadFile(file)
	promised := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	if *update {
		promised = slices.Compact(slices.Sorted(slices.Values(append(promised, offered...))))
		if err := os.WriteFile(file, []byte(strings.Join(promised, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range promised {
		if !slices.Contains(offered, name) {
			t.Errorf("promised, and now gone: %s", name)
		}
	}
	for _, name := range offered {
		if !slices.Contains(promised, name) {
			t.Errorf("new, and permanent once released (go test . -update): %s", name)
		}
	}
}
