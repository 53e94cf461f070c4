package cli

import "slices"

func commands() []command {
	return slices.Concat(recordCommands(), fileCommands(), solverCommands(), reviewCommands())
}

// Run runs a command line, given without the program's name, and gives the exit status.
func Run(env Env, args []string) int {
	for _, cmd := range commands() {
		if len(args) > 0 && args[0] == cmd.name {
			return cmd.execute(env, args[1:])
		}
	}
	return exitUsage
}
