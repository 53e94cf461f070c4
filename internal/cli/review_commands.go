package cli

func reviewCommands() []command { return nil }
