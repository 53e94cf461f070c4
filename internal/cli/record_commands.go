package cli

func recordCommands() []command { return nil }
