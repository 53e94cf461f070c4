package lesson

import (
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// Course lists the lessons in order. The first five are all that a first win takes.
func Course() []Lesson { return slices.Concat(basics(), pairs(), beyondPairs()) }

func basics() []Lesson {
	covered := drawn("#########", "#*#####*#", "#########", "#####*###", "###*#####", "#########", "#######*#", "########*", "######*##")
	oneOpen := drawn("#########", "#*#####*#", "#########", "#####*###", "###*.####", "#########", "#######*#", "########*", "######*##")
	flooded := drawn("#########", "#*#####*#", "#########", "#####*###", "###*.####", "#########", "#######*#", "########*", ".#####*##")
	corner := drawn("....*##*#", "....##*##", "....###*#", "....*##*#")
	flagged := drawn("....*##*#", "....##*##", "....###*#", "....F##*#")
	opened := drawn("....*##*#", "....##*##", "....###*#", "....F..*#")
	satisfied := flagged.marked(3, "     ss", "     n").ringed()
	return []Lesson{
		{
			ID:    "numbers",
			Pages: []Page{covered.shown(), oneOpen.marked(4, "    n").ringed().shown(), flooded.shown()},
			Tasks: []Task{touching(1), touching(2), touching(3)},
		},
		{
			ID:    "flags",
			Pages: []Page{corner.marked(3, "    m", "   n").ringed(), flagged},
			Tasks: []Task{full(1), full(2), full(3), unaided(pattern.Full, locale.M("task.find_mines"))},
		},
		{
			ID:    "safe",
			Pages: []Page{satisfied, opened.marked(3, "     nn")},
			Tasks: []Task{complete(1), complete(2), unaided(pattern.Satisfied, locale.M("task.find_safe"))},
		},
		{
			ID:    "chords",
			Pages: []Page{satisfied, opened.marked(4, "     n").ringed()},
			Tasks: []Task{chord(1), chord(2), chord(3)},
		},
		{
			ID: "board", LeadsToPlay: true,
			Pages: []Page{corner.marked(3, "    mss", "   n n")},
			Tasks: []Task{wholeBoard()},
		},
	}
}

// wall draws a straight front with covered cells above it, and any rows below.
func wall(front string, below ...string) Page {
	return drawn(append([]string{"#*###*###", "###*###*#", "#########", front}, below...)...)
}

func pairs() []Lesson {
	ones, oneTwo, reduced := wall("#*##*##*#"), wall("*##*#**#*"), wall("*##*#**#*", ".........", "....F....")
	triangle := drawn("#*###*###", "###*###*#", "#########", "#*####*##", "####*####", "*########", "...####*#", "..*######", "..###*###")
	return []Lesson{
		{
			ID:    "1-1",
			Pages: []Page{ones.marked(3, "oo", "n"), ones.marked(3, "oos", "nn")},
			Tasks: []Task{inLine(pattern.OneOne), spot(pattern.OneOne), spot(pattern.OneOne)},
		},
		{
			ID:    "1-2",
			Pages: []Page{oneTwo.marked(3, "   oo", "   nn"), oneTwo.marked(3, "   oom", "    n"), oneTwo.marked(3, "  soom", "   n")},
			Tasks: []Task{inLine(pattern.OneTwo), inLine(pattern.OneTwo), spot(pattern.OneTwo)},
		},
		{
			ID:    "1-2-1",
			Pages: []Page{wall("*##*#*##*").marked(3, "  smsms", "   nnn"), wall("*##**##*#").marked(3, " ssmmss", "  nnnn")},
			Tasks: []Task{framed(pattern.OneTwoOne), spot(pattern.OneTwoOne), framed(pattern.OneTwoTwoOne), spot(pattern.OneTwoTwoOne)},
		},
		{
			ID:    "reduction",
			Pages: []Page{reduced.marked(4, "   nn"), reduced.marked(3, "  soom", "   nn")},
			Tasks: []Task{inLine(pattern.Reduction), framed(pattern.Reduction), spot(pattern.Reduction)},
		},
		{
			ID: "holes",
			Pages: []Page{
				wall("#*#*.#*#*").marked(2, "   sss", "   ono", "    n"),
				triangle.marked(5, "moos", " nns", "  os"),
			},
			Tasks: []Task{inLine(pattern.Hole), spot(pattern.Hole), framed(pattern.Triangle), spot(pattern.Triangle)},
		},
	}
}

func beyondPairs() []Lesson {
	bend := wall("*##*#*###", ".....##*#", ".....*###", ".....###*", ".....#*##", ".....*###")
	lastMine := drawn("##.......", "#*.......", "..F......", ".........", "......F..", ".........", "..F......", ".......F.")
	unsure := drawn("####*##*#", "#*###*###", "##.####*#", "*###*###*", "##*######", "*####*#*#", "###*##.##", "#*###**##", "*##*####*")
	tossUp := drawn("*#F......", "..F......", ".........", ".........", "......F..", ".........", "..F......", ".......F.")
	return []Lesson{
		{
			ID:    "chains",
			Pages: []Page{bend.marked(3, "   oo", "   nno", "    no"), bend.marked(3, "  soom", "   nno", "    no", "     s")},
			Tasks: []Task{framed(pattern.Chain), framed(pattern.Chain)},
		},
		{
			ID:    "counting",
			Pages: []Page{lastMine.marked(0, " on", "oo", "n"), lastMine.marked(0, "ssn", "sm", "n")},
			Tasks: []Task{counting(), counting()},
		},
		{
			ID:    "guessing",
			Pages: []Page{unsure.marked(2, "  n", "", "", "", "      n").ringed(), unsure.withOdds(), tossUp.marked(0, "oo", "nn")},
			Tasks: []Task{guess(pattern.Guess), guess(pattern.Guess), guess(pattern.FiftyFifty)},
		},
	}
}
