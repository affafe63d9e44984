// Package links turns the links that the owner has typed into addresses that work today, in one language.
//
// The pages and the mails both use it. Start reading at Resolver.Resolve in links.go.
package links
