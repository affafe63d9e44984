package links

// TermsPath is the owner's page of terms, which the site may lack.
const TermsPath = "/terms"

// StayPath returns the path of a guest's own page. It is the same in every language.
func StayPath(token string) string { return "/stay/" + token }
