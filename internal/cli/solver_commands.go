package cli

func solverCommands() []command { return nil }
