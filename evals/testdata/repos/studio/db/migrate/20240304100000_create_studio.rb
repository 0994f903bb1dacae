class CreateStudio < ActiveRecord::Migration[8.0]
  def change
    create_table :users do |t|
      t.string :email, null: false, index: { unique: true }
      t.string :encrypted_password, null: false
      t.string :reset_password_token
      t.datetime :reset_password_sent_at
      t.string :name, null: false
      t.integer :role, null: false, default: 0
      t.timestamps
    end

    create_table :lessons do |t|
      t.string :title, null: false
      t.string :discipline, null: false
      t.references :instructor, foreign_key: { to_table: :users }
      t.datetime :starts_at, null: false
      t.integer :capacity, null: false
    end

    create_table :bookings do |t|
      t.references :user, :lesson, null: false, foreign_key: true
      t.timestamps
    end
  end
end
