package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"syscall"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/textfile"
)

// progress is all that has been read of one file.
type progress struct {
	take func(line []byte) error
	file fs.FileInfo // as it was at the last read

	// A later read goes on from offset if the line before it is still the same. It cannot go on
	// after a line that had no end, or in a file that is not UTF-8.
	offset    int64
	lastLine  []byte
	resumable bool

	lines, damaged, firstDamaged, newer int
}

// readHistory calls read with the history, if there is one. It takes no lock and creates no file.
func readHistory(path string, read func(*os.File, fs.FileInfo) error) (found bool, err error) {
	file, err := os.Open(path)
	if missing(err) {
		return false, nil
	} else if err != nil {
		return true, cannotRead(path, err)
	}
	defer closeRead(file)
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.IsDir():
		err = syscall.EISDIR // on Windows its size is 0, so no read would fail
	default:
		err = read(file, info)
	}
	if err != nil {
		return true, cannotRead(path, err)
	}
	return true, nil
}

// readRest takes the lines that have not been read.
func (p *progress) readRest(file *os.File, info fs.FileInfo) error {
	p.file = info
	text := bufio.NewReaderSize(io.NewSectionReader(file, p.offset, info.Size()-p.offset), 16)
	if start, _ := text.Peek(4); p.offset > 0 || !textfile.IsWide(start) {
		return p.scan(text)
	}
	data, err := io.ReadAll(text)
	if err != nil {
		return err
	}
	p.resumable = false
	return p.scan(bytes.NewReader(textfile.UTF8(data)))
}

func unchanged(old, now fs.FileInfo) bool {
	return old != nil && os.SameFile(old, now) && old.Size() == now.Size() && old.ModTime().Equal(now.ModTime())
}

// goesOnIn reports whether the file has only been added to since it was read.
func (p *progress) goesOnIn(file *os.File, info fs.FileInfo) bool {
	if !p.resumable || !os.SameFile(p.file, info) || info.Size() <= p.offset {
		return false
	}
	line := make([]byte, len(p.lastLine))
	_, err := file.ReadAt(line, p.offset-int64(len(line)))
	return err == nil && bytes.Equal(line, p.lastLine)
}

func (p *progress) scan(text io.Reader) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 64<<10), math.MaxInt)
	lines.Split(splitLine)
	for lines.Scan() {
		p.offset += int64(len(lines.Bytes()))
		p.lastLine = append(p.lastLine[:0], lines.Bytes()...)
		p.count(lines.Bytes())
	}
	p.resumable = p.resumable && bytes.HasSuffix(p.lastLine, []byte{'\n'})
	return lines.Err()
}

// splitLine gives a line with its end, which may be LF, CR LF or CR.
func splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexByte(data, '\n') + 1
	if end == 0 && !atEOF || len(data) == 0 {
		return 0, nil, nil
	}
	if end == 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 && !bytes.HasPrefix(data[cr+1:], []byte{'\n'}) {
		end = cr + 1
	}
	return end, data[:end], nil
}

func (p *progress) count(line []byte) {
	p.lines++
	// A power cut can leave zeros, and DOS tools end a file with Ctrl+Z.
	line = bytes.Trim(bytes.TrimPrefix(line, []byte(textfile.Mark)), " \t\r\n\x00\x1a")
	if len(line) == 0 {
		return
	}
	switch err := p.take(line); {
	case errors.Is(err, stats.ErrNewer):
		p.newer++
	case err != nil:
		if p.damaged++; p.damaged == 1 {
			p.firstDamaged = p.lines
		}
	}
}

func (p *progress) notices(path string) []locale.Message {
	var notices []locale.Message
	if p.damaged > 0 {
		notices = append(notices, locale.M("history.damaged", p.damaged, p.firstDamaged, path))
	}
	if p.newer > 0 {
		notices = append(notices, locale.M("history.newer", p.newer))
	}
	return notices
}
