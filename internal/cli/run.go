package cli

import "slices"

func commands() []command {
	return slices.Concat(recordCommands(), fileCommands(), []command{clicksCommand()}, solverCommands(), reviewCommands(), []command{drillCommand(), snapshotCommand()})
}

// Run runs a command line, given without the program's name, and gives the exit status.
func Run(env Env, args []string) int {
	return guarded(env, func() int { return dispatch(env, args) })
}

func dispatch(env Env, args []string) int {
	// --json is the one flag that every command has, so it may come before the command's name.
	if len(args) > 1 && args[0] == "--json" {
		args = slices.Concat(args[1:2], args[:1], args[2:])
	}
	for _, cmd := range commands() {
		if len(args) > 0 && args[0] == cmd.name {
			return cmd.execute(env, args[1:])
		}
	}
	return windowCommand().execute(env, args)
}
