en:
  bookings:
    book: Book now
    full: This class is full
    confirmed: Your place is booked
