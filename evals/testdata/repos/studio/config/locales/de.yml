de:
  bookings:
    book: Jetzt buchen
    full: Dieser Kurs ist ausgebucht
    confirmed: Dein Platz ist gebucht
