package source

import (
	"strings"
	"testing"
)

// In each text every "yes" is code and every "no" is in a comment.
func TestComments(t *testing.T) {
	for language, text := range map[Language]string{
		Go:     "yes // no\n/* no\nno */ yes \"// yes\" `\n/* yes\n` '\"' // no",
		JS:     "yes('http://yes') // no\n/\\/*/.yes `${yes} // yes` <!-- no -->",
		Python: "'''no'''\ndef f():\n    r\"\"\"no\n    no\"\"\"\n    q = \"\"\"yes # yes\"\"\"\n    g(\n        '''yes''')  # no",
		Ruby:   "\"#{yes}\" # no\n=begin\nno\n=end\nyes",
		Rust:   "fn f<'a>(yes) // no\nyes",
		PHP:    "#[yes]\n# no\nyes // no",
		Elixir: "@doc \"\"\"\nno\n\"\"\"\nq = \"\"\"\nyes\n\"\"\" # no",
		SQL:    "yes '-- yes' -- no\n/* no */ yes",
		Config: "a: it's yes # no\nb: x#yes\n; no",
		Markup: "<!-- no --> it's yes {# no #} <%# no %> <a href=//yes>",
	} {
		forward := Text{Data: []byte(text), Language: language}
		for _, lexed := range []bool{false, true} {
			for at := range text {
				if comment := strings.HasPrefix(text[at:], "no"); (comment || strings.HasPrefix(text[at:], "yes")) && forward.InComment(at) != comment {
					t.Errorf("%s, lexed before = %v: InComment after %q = %v", language, lexed, text[:at], !comment)
				}
			}
		}
	}
}

func TestDefines(t *testing.T) {
	for _, c := range []struct {
		language   Language
		line, want string
	}{
		{Go, "func (s *Store) Save(a int) error {", "Save"},
		{Go, "type Feed struct {", "Feed"},
		{Go, `	mux.HandleFunc("GET /feeds", list)`, "GET /feeds"},
		{Go, "	save(feed)", ""},
		{Python, "    async def send(self):", "send"},
		{Python, "PAGE_SIZE = 5", "PAGE_SIZE"},
		{Python, "    type = 5", ""},
		{Python, `    x.get("/a")`, ""},
		{JS, "export const pay = async (a) => {", "pay"},
		{JS, "  async refund(id: string): Promise<void> {", "refund"},
		{JS, "  describe('x', () => {", ""},
		{JS, "  if (a) {", ""},
		{Ruby, "  def self.search(q)", "search"},
		{Ruby, `  create_table "users", force: true do |t|`, "users"},
		{JVM, "	public List<Vet> findAll(Pageable p) {", "findAll"},
		{JVM, "	private final Clock clock = new Clock();", ""},
		{DotNet, `    [HttpGet("/orders")]`, "/orders"},
		{Rust, "pub(crate) async fn subscribe(", "subscribe"},
		{Elixir, "defmodule App.Accounts.User do", "User"},
		{C, "static int evict(item *it) {", "evict"},
		{C, "struct item *next;", ""},
		{SQL, "CREATE TABLE IF NOT EXISTS public.vets (", "vets"},
		{SQL, "CREATE INDEX a ON vets (id);", ""},
	} {
		if lead, _, _ := strings.Cut(c.line, c.want); !MayDefine(c.language, []byte(lead)) {
			t.Errorf("MayDefine rules out %q in %q", c.want, c.line)
		}
		if got := Defines(c.language, c.line).Name; got != c.want {
			t.Errorf("Defines(%s, %q) = %q, want %q", c.language, c.line, got, c.want)
		}
	}
}
