//go:build !darwin

package caption

// ctrlName is what the keyboard calls the key that input.Ctrl stands for.
const ctrlName = "Ctrl"
