package command

// The commands that list the lessons and the drills, and open the coach.
const (
	Lessons Name = "lessons"
	Drills  Name = "drills"
	Coach   Name = "coach"
)

// Drill starts a round of drills on the pattern of that name, or for "", on a mix.
type Drill string

func (Drill) Command() {}
