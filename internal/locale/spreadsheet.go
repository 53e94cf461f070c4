package locale

import "regexp"

// SpreadsheetText returns a function that makes text from a user or a file safe in a CSV cell:
// [Plain], and with an apostrophe before what a spreadsheet would take for a formula.
func SpreadsheetText() func(string) string {
	// A spreadsheet may start a cell after a semicolon too, where that is its region's separator.
	formula := regexp.MustCompile(`(^|;)([\pZ"]*[-=+@＝＋－＠])`)
	return func(text string) string { return formula.ReplaceAllString(Plain(text), "$1'$2") }
}
