class User < ApplicationRecord
  devise :database_authenticatable, :registerable, :recoverable, :validatable

  enum :role, { member: 0, instructor: 1, owner: 2 }

  has_many :bookings, dependent: :destroy
  has_one_attached :avatar
end
