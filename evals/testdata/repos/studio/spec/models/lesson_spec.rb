require "rails_helper"

RSpec.describe Lesson do
  it "is full once every place is taken" do
    lesson = Lesson.new(capacity: 1)
    expect { lesson.bookings.build }.to change(lesson, :full?).to(true)
  end
end
