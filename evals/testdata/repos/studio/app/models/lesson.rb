class Lesson < ApplicationRecord
  DISCIPLINES = %w[vinyasa yin paddle].freeze

  belongs_to :instructor, class_name: "User"
  has_many :bookings, dependent: :destroy

  validates :discipline, inclusion: { in: DISCIPLINES }

  def full? = bookings.size >= capacity
end
