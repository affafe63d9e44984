// Package calendar has the types for dates at the camp, and reads them as people write them.
//
// Start reading at Day in day.go. A Day has no time and no zone, and it has no year if it returns every year.
// Period in period.go is a range of days, and Stay in stay.go is a guest's check-in and check-out.
// Day.UnmarshalText in day_parse.go reads the dates that the owner types.
package calendar
