package photo

// byteReader reads big-endian data from the front. Reading past its end gives zeros and no error, so
// the parsers need no bounds checks.
type byteReader []byte

// read consumes and returns the next bytes, or all that are left if they are fewer than length.
func (r *byteReader) read(length int) byteReader {
	length = min(length, len(*r))
	head := (*r)[:length]
	*r = (*r)[length:]
	return head
}

func (r *byteReader) skip(length int) { r.read(length) }

// readUint consumes an unsigned number that is length bytes long.
func (r *byteReader) readUint(length int) int {
	value := 0
	for _, b := range r.read(length) {
		value = value<<8 | int(b)
	}
	return value
}
