package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func TestRelated(t *testing.T) {
	related := domain.Probe{Find: domain.FindRelated}
	shop := files{
		"models.py":       "class Invoice:\n    pass\n\n\nclass Customer:\n    pass\n",
		"billing.py":      "def send_invoice_reminder(invoice):\n    pass\n\n\n\n\ndef page_size_limit():\n    pass\n",
		"migrations/1.py": "class AddInvoice:\n    pass\n",
		"routes.js":       "router.get('/orders/:id', show)\nrouter.put('/orders/:id', save)\n",
		"util.py":         "# def invoice():\nimport os\n",
	}
	check(t, true, []example{
		{name: "a new variable's prefix is only the product's name", probe: related, request: "add an APIARY_RETENTION_DAYS env variable",
			files: files{"config.py": "APIARY_TTL = 3600\nBUILD_ENV = 1\n"}},
		{name: "inflected words", files: shop, probe: related, request: "reminders for invoices", want: "Invoice models.py:1; send_invoice_reminder, which is not called by name billing.py:1"},
		{name: "a named file comes first", files: shop, probe: related, request: "move page_size_limit to util.py", want: "util.py util.py:2; page_size_limit, which is not called by name billing.py:7"},
		{name: "a route and its method", files: shop, probe: related, request: "PUT /api/orders/:id", want: "/orders/:id routes.js:2"},
		{name: "a shared vague word is noise", files: shop, probe: related, request: "add rate limiting"},
		{name: "nothing", files: shop, probe: related, request: "paint the bikeshed"},
		{name: "a table that Knex creates", probe: related, request: "expire links", want: "links models/link.js:1", files: files{"models/link.js": "await knex.schema.createTable(\"links\", define)\n"}},
	})
	got := summary(retrieve(t, shop.write(t), "invoices", domain.Brief{ID: "b", Terms: list{"customers"}}), true)
	if want := "Customer? models.py:5"; got != want {
		t.Errorf("a brief without probes: got %s, want %s", got, want)
	}
}

func TestRelatedKinds(t *testing.T) {
	related := domain.Probe{Find: domain.FindRelated}
	wiki := files{
		"app/Models/Page.php":                "class Page extends Entity\n{\n    protected $hidden = [];\n}\n",
		"app/Models/User.php":                "class User extends Model\n{\n}\n",
		"app/Models/Tag.php":                 "class Tag extends Model\n{\n}\n",
		"app/Controllers/PageController.php": "class PageController\n{\n}\n",
		"app/Controllers/IconController.php": "class IconController\n{\n    public function expire()\n    {\n    }\n}\n",
		"app/Repos/PageRepo.php":             "class PageRepo\n{\n}\n",
		"config/app.php":                     "return [\n    'tag_limit' => 5,\n    'tag_lifetime' => 30,\n];\n",
	}
	const page, tag = "Page app/Models/Page.php:1; PageController app/Controllers/PageController.php:1; PageRepo app/Repos/PageRepo.php:1", "Tag app/Models/Tag.php:1"
	check(t, true, []example{
		{name: "one of each kind, and not who acts", files: wiki, probe: related, request: "let users pin pages", want: page},
		{name: "a deed done to something else", files: wiki, probe: related, request: "hidden pages should expire", want: page},
		{name: "a page that is no model", files: wiki, probe: related, request: "the login page is ugly"},
		{name: "who acts, if nothing else is named", files: wiki, probe: related, request: "let users leave", want: "User app/Models/User.php:1"},
		{name: "a bound on how many", files: wiki, probe: related, request: "allow more tags", want: tag + "; tag_limit config/app.php:2"},
		{name: "a bound on how long", files: wiki, probe: related, request: "drop tags after 9 days", want: tag + "; tag_lifetime config/app.php:3"},
		{name: "what is to be left alone", files: wiki, probe: related, request: "Colour tags. Leave pages alone.", want: tag},
		{name: "a stub of the real model", probe: related, request: "split orders", want: "AbstractOrder order/abstract_models.py:1", files: files{
			"order/models.py":          "if wanted:\n    class Order(AbstractOrder):\n        pass\n",
			"order/abstract_models.py": "class AbstractOrder(models.Model):\n    number = models.CharField()\n",
		}},
		{name: "a model known by its last word", probe: related, request: "share bundles", want: "LinkBundle models.py:1",
			files: files{"models.py": "class LinkBundle(models.Model):\n    pass\n"}},
		{name: "a tool's settings", probe: related, request: "version templates", files: files{".goreleaser.yml": "version_template: x\n"}},
		{name: "a model before its table", probe: related, request: "cancel a visit", want: "Visit clinic/Visit.java:2", files: files{
			"clinic/Visit.java": "@Entity\npublic class Visit {\n}\n", "db/schema.sql": "CREATE TABLE visits (\n  id INT\n);\n",
		}},
		{name: "the deed that is asked for", probe: related, request: "deleting a note is final", want: "Note models.py:1; delete_note views.py:4", files: files{
			"models.py": "class Note(db.Model):\n    pass\n", "views.py": "def create_note():\n    pass\n\ndef delete_note():\n    pass\n",
		}},
		{name: "a route on its own line", probe: related, request: "PUT /orders/:id", want: "/orders/:id routes.js:2",
			files: files{"routes.js": "router.put(\n  '/orders/:id',\n  save,\n)\n"}},
		{name: "a CommonJS export", probe: related, request: "contact spam", want: "postContact controllers/site.js:1",
			files: files{"controllers/site.js": "exports.postContact = async (req, res) => {\n  spam(req)\n}\n"}},
	})
	got := summary(retrieve(t, files{"Dockerfile": "FROM x\n"}.write(t), "go live", domain.Brief{ID: "b", Terms: list{"Dockerfile"}, Probes: []domain.Probe{related}}), true)
	if got != "" {
		t.Errorf("a file that only the topic names: got %s, want nothing", got)
	}
}

func TestRelatedFields(t *testing.T) {
	var examples []example
	for _, e := range []struct{ file, content, want string }{
		{"models.py", "class Shop(Base):\n    tax_zone = Column()\n    def f(self):\n        tax_zone_copy = 1\n", "Shop.tax_zone; Shop.f"},
		{"model/shop.go", "type Shop struct {\n\tTaxZone string\n}\n", "Shop.TaxZone"},
		{"models/shop.rb", "class Shop < ApplicationRecord\n  has_one :tax_zone\nend\n", "Shop.tax_zone"},
		{"shop.ex", "defmodule A.Shop do\n  schema \"shops\" do\n    field :tax_zone, :string\n  end\nend\n", "Shop.tax_zone"},
		{"model/Shop.java", "class Shop {\n  private String taxZone;\n}\n", "Shop.taxZone"},
		{"model/Shop.kt", "data class Shop(\n  val taxZone: String,\n)\n", "Shop.taxZone"},
		{"Entities/Shop.cs", "class Shop\n{\n    public string? TaxZone { get; set; }\n}\n", "Shop.TaxZone"},
		{"Models/Shop.php", "class Shop\n{\n    public string $taxZone;\n}\n", "Shop.taxZone"},
		{"models/shop.rs", "pub struct Shop {\n    pub tax_zone: String,\n}\n", "Shop.tax_zone"},
		{"models/shop.ts", "export interface Shop {\n  taxZone?: string\n}\n", "Shop.taxZone"},
		{"schema.prisma", "model Shop {\n  taxZone String @unique\n}\n", "Shop.taxZone"},
		{"schema.sql", "CREATE TABLE shops (\n  tax_zone TEXT\n);\n", "shops.tax_zone"},
	} {
		examples = append(examples, example{name: e.file, files: files{e.file: e.content}, probe: domain.Probe{Find: domain.FindRelated}, request: "validate the tax zone", want: e.want})
	}
	check(t, false, examples)
}
