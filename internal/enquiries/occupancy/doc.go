// Package occupancy counts the tents that held stays take on each night, and says what follows from those counts.
// It only advises: the owner decides which nights are sold out.
//
// Start reading at Occupancy.On in occupancy.go, which counts one night. Advise in advice.go finds the nights that one
// stay overfills, fills or has freed. NewRoster in roster.go lists who arrives, stays and leaves on one day.
package occupancy
