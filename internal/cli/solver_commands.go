package cli

func solverCommands() []command {
	return []command{
		{
			name: "solve", operands: "FILE",
			summary: "Find the safe cells, the certain mines and the odds of a position",
			details: "FILE is a .mine file, a screenshot, a text with a position or its link, or JSON such as\n" +
				`{"mines": 1, "rows": ["?1??"]}, with 0 to 8 for an open cell, ? for a covered one and F for a flag.` + "\n" +
				"Flags prove nothing. With no total of mines, a position must have a standard level's size.\n" +
				"With --part, cells may lie beyond every side, unless a picture shows the frame there.\n" +
				"FILE - reads one JSON position a line and answers each with a line of JSON at once.\n" +
				`A bad line is answered with {"error": ...}, and the next is read.`,
			examples: []string{
				"minesweeper solve position.mine",
				"minesweeper solve --mines 12 typed.txt",
				"minesweeper solve --best screenshot.png",
				"minesweeper solve --part crop.webp",
				`echo '{"mines": 1, "rows": ["?1??"]}' | minesweeper solve --best -`,
			},
			setup: setUpSolve,
		},
		{
			name:    "generate",
			summary: "Deal boards",
			details: "Each is printed as a text board, under a comment that gives its start.",
			examples: []string{
				"minesweeper generate --no-guess --start 3,3 > board.txt",
				"minesweeper generate --level 50x50/500 --count 100 --seed 1 --json",
				"minesweeper generate --grade evil --bv3 120-150",
				"minesweeper generate --daily 2027-01-04 --count 7",
			},
			setup: setUpGenerate,
		},
		{
			name:    "autoplay",
			summary: "Let the solver play fresh boards, and report its win rate",
			examples: []string{
				"minesweeper autoplay --level beginner",
				"minesweeper autoplay --games 100000 --first-click opening --seed 1 --json",
			},
			setup: setUpAutoplay,
		},
	}
}
