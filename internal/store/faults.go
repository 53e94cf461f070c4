package store

// FaultFolder gives the folder for the logs of faults in the program, which may not exist yet.
func (s *Store) FaultFolder() string { return s.path("faults") }
