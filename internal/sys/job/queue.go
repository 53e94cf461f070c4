package job

// Queue runs functions off its owner's goroutine, one after another in the order given. The zero value is empty.
type Queue struct {
	last chan struct{} // closed when the newest has finished
}

// Go never blocks, however slow the earlier ones are.
func (q *Queue) Go(run func()) {
	previous, finished := q.Emptied(), make(chan struct{})
	q.last = finished
	go func() {
		defer close(finished)
		<-previous
		run()
	}()
}

// Emptied gives a channel that is closed once all that has been given so far has finished.
func (q *Queue) Emptied() <-chan struct{} {
	if q.last == nil {
		q.last = make(chan struct{})
		close(q.last)
	}
	return q.last
}
