camp: {name: Sample Camp, phones: ["+91 00000 00001"], email: stay@example.org}
home: {title: Home}
tent_facilities: {title: Tents}
about: {title: About}
gallery: {title: Gallery, photos_title: Photos, videos_title: Clips, video_caption: Clip}
contact: {title: Contact}
privacy: {title: Privacy}
not_found: {title: Not found}
tents:
  - name: Royal Tent
    price: 12,999
  - name: Super Deluxe Tent
    price: 9,500
  - name: Deluxe Tent
    price: 5,999
rates:
  sold_out:
    - from: 1 March 2027
      to: 1 March 2027
      tents: [Deluxe Tent]
  seasons:
    - name: Winter
      from: 1 November
      to: 28 February
      prices:
        Super Deluxe Tent: 11,000 # with dinner
        Deluxe Tent: 7,000
        Royal Tent: 15,500
# The end of the rates.
