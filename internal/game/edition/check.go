package edition

import "cmp"

// Check reports a name in a stored rule set that this version does not know.
func (r RuleSet) Check() error {
	_, editionErr := Find(r.Edition)
	_, firstClickErr := ParseFirstClick(string(r.FirstClick))
	_, gradeErr := ParseGrade(string(cmp.Or(r.Grade, Easy)))
	return cmp.Or(editionErr, firstClickErr, gradeErr)
}
