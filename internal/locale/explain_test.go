package locale

import (
	"errors"
	"io/fs"
	"testing"
)

func TestASystemsSentenceLosesItsFullStop(t *testing.T) {
	const sentence = "The device is not ready."
	if got := Load(English, "").Explain(&fs.PathError{Path: "a", Err: errors.New(sentence)}); got+"." != sentence {
		t.Errorf("the clause is %q", got)
	}
}
