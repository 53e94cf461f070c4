package library

// OnCoach turns a new library to the coach's page.
func (l *Library) OnCoach() *Library {
	l.page = coachPage
	return l
}
