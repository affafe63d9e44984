package content

import (
	"camp/internal/yamltree"
)

// Problem is a mistake in one of the owner's files, with its cure.
type Problem = yamltree.Problem

// Problems are kept in the order of the files by Sorted.
type Problems = yamltree.Problems
