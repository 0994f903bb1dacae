package source

// CreateTable begins the SQL by which code makes a table of its own.
const CreateTable = "CREATE TABLE"

// StoringLanguages returns the languages that have StorageMarks.
func StoringLanguages() []Language {
	return []Language{Go, Python, JS, Ruby, JVM, DotNet, PHP, Rust, Elixir}
}

// StorageMarks returns the texts by which a language maps a type to a table or a collection, or creates one.
func StorageMarks(language Language) []string {
	switch language {
	case Go:
		return []string{"gorm.Model", "`gorm:", "`db:", " db:\"", "`xorm:", "`bun:", CreateTable}
	case Python:
		return []string{"models.Model", "db.Model", "__tablename__", "table=True", "= models.", "mapped_column(", "= Column(", "= fields.ForeignKey", CreateTable}
	case JS:
		return []string{"@Entity", "@Table", "@Schema(", "extends Model", ".Schema(", "new Schema", "sequelize.define(", "pgTable(", "mysqlTable(", "sqliteTable(", ".createTable(", CreateTable}
	case Ruby:
		return []string{"create_table", "ApplicationRecord", "ActiveRecord::Base", "Mongoid::Document", "Sequel::Model"}
	case JVM:
		return []string{"@Entity", "@Table", "@Document", "@StorageName"}
	case DotNet:
		return []string{"[Table(", "[Key]", "BaseEntity", "AuditableEntity", "AggregateRoot"}
	case PHP:
		return []string{"extends Model", "extends Authenticatable", `ORM\Entity`, "Schema::create(", CreateTable}
	case Rust:
		return []string{"Queryable", "FromRow", "DeriveEntityModel", CreateTable}
	case Elixir:
		return []string{".Schema\n", ".Schema\r", ".Schema, ", ` schema "`}
	}
	return nil
}

// Stored reports whether the text around a type's first line maps it to a table or a collection.
func Stored(language Language, text string) bool {
	return containsAny(text, StorageMarks(language)...)
}
