// Package locale writes dates, times, numbers, money and plurals as one language does. It also reads the numbers and
// the names of months and weekdays that an owner types.
//
// Start with New in locale.go, which returns a Locale. Dates and times are in dates.go, and the reading of numbers is
// in numbers.go.
package locale
