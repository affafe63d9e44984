package views

// The frames in this file repeat the sizes that the stylesheets give to pictures. The browser uses them to choose
// which file to download, so change a frame whenever you change the size of its picture in the CSS.

var (
	bannerFrame = Frame{
		Narrow:  Box{Width: 100, Shape: 1.5},
		Wide:    Box{Width: 100, Shape: 2.38},
		Phone:   squareCrop,
		Loading: Hero,
	}
	errorPageFrame = Frame{
		Narrow:     Box{Width: 100, Shape: 0.8},
		Wide:       Box{Width: 100, Shape: 1.76},
		Phone:      portraitCrop,
		Loading:    Hero,
		Decorative: true,
	}
	stayFrame = Frame{
		Narrow:     Box{Width: 100, Shape: 1.5},
		Wide:       Box{Width: 55, Shape: 1.3},
		Loading:    Hero,
		Decorative: true,
	}
	closingFrame = Frame{
		Narrow:     Box{Width: 100, Shape: 0.9},
		Wide:       Box{Width: 100, Shape: 1.67},
		Decorative: true,
	}
	pageCardFrame = Frame{
		Narrow:     Box{Width: 90, Shape: 1.5},
		Wide:       Box{Width: 44, Shape: 1.5},
		Decorative: true,
	}
	panoramaFrame = Frame{
		Narrow: Box{Width: 100, Shape: 1.43},
		Wide:   Box{Width: 100, Shape: 2},
		Class:  "panorama",
	}
	bookingFrame     = Frame{Narrow: Box{Width: 100, Shape: 1.68}, Wide: Box{Width: 100, Shape: 2.5}}
	welcomeFrame     = Frame{Narrow: Box{Width: 95, Shape: 1.25}, Wide: Box{Width: 49, Shape: 1.125}}
	tentCardFrame    = Frame{Narrow: Box{Width: 100, Shape: 1.5}, Wide: Box{Width: 57, Shape: 1.15}}
	testimonialFrame = Frame{Wide: Box{Width: 29, Shape: 0.67}, Class: "portrait"}
	proseFrame       = Frame{Narrow: Box{Width: 90}, Wide: Box{Width: 51}}
	stayTentFrame    = Frame{Sizes: "(min-width:60em) 240px,130px", Decorative: true}
	videoPosterFrame = Frame{Sizes: "(min-width:37em) 360px,90vw"}
)

// slideFrame returns the frame of a slide in the carousel. Only the first slide is on the first screen.
func slideFrame(index int) Frame {
	frame := Frame{Narrow: Box{Width: 100, Shape: 0.8}, Wide: Box{Width: 100, Shape: 1.76}, Phone: portraitCrop}
	if index == 0 {
		frame.Loading = Hero
	}
	return frame
}

// featureFrame returns the frame of a feature's picture. features.css repeats its pattern after four features.
func featureFrame(index int) Frame {
	switch index % 4 {
	case 0:
		return Frame{Narrow: Box{Width: 90, Shape: 1.5}, Wide: Box{Width: 51, Shape: 1.5}}
	case 1, 2:
		return Frame{Narrow: Box{Width: 76, Shape: 1}, Wide: Box{Width: 29, Shape: 1}}
	default:
		return Frame{Narrow: Box{Width: 90, Shape: 1.5}, Wide: Box{Width: 44, Shape: 1.5}}
	}
}

// albumFrame returns the frame of a photo on a tent's page. album.css lays the photos out in groups of three, and
// stretches the last photo if its group is not full.
func albumFrame(index, count int) Frame {
	placeInGroup := index % 3
	isLast := index == count-1
	switch {
	case placeInGroup == 0 && isLast:
		return Frame{Narrow: Box{Width: 90, Shape: 1.5}, Wide: Box{Width: 89, Shape: 2.3}}
	case placeInGroup == 0:
		return Frame{Narrow: Box{Width: 90, Shape: 1.5}, Wide: Box{Width: 59, Shape: 1.5}}
	case placeInGroup == 1 && isLast:
		return Frame{Narrow: Box{Width: 90, Shape: 1.5}, Wide: Box{Width: 29, Shape: 0.75}}
	}
	return Frame{Narrow: Box{Width: 44, Shape: 1.5}, Wide: Box{Width: 29, Shape: 1.5}}
}
