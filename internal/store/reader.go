package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"syscall"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/textfile"
)

// progress is all that has been read of one file.
type progress struct {
	take    func(stats.Entry)
	stretch int         // bytes to read at a time: more is faster, and less saves memory
	file    fs.FileInfo // as it was at the last read

	// A later read goes on from offset if the line before it is still the same. It cannot go on
	// after a line that had no end, or in a file that is not UTF-8.
	offset    int64
	lastLine  []byte
	resumable bool

	lines, newer int
	damage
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
	p.resumable = false
	return p.scan(textfile.Reader(text))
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

// readers is how many cores share the reading of a history.
func readers() int { return min(runtime.GOMAXPROCS(0), 4) }

// share is the lines that one core parses of a stretch of the file.
type share struct {
	parser  stats.Parser
	entries []stats.Entry
	errs    []error
}

// scan reads a stretch at a time, and parses its lines in parallel while it takes those of the
// stretch before, in order.
func (p *progress) scan(text io.Reader) error {
	shares, parsed := make([]share, readers()), make([]share, readers())
	defer func() { p.count(parsed) }()
	var data []byte
	var lines [][]byte
	for room, atEnd := 4<<10, false; !atEnd; room = min(4*room, p.stretch) { // most reads are of a line or two
		data = slices.Grow(data, room)
		n, err := io.ReadFull(text, data[len(data):cap(data)])
		atEnd = errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		if err != nil && !atEnd {
			return err
		}
		var rest []byte
		lines, rest = splitLines(lines[:0], data[:len(data)+n], atEnd)
		job.InParallel(len(shares)+1, len(shares)+1, func(i int) {
			if i == len(shares) {
				p.count(parsed)
			} else {
				shares[i].parse(lines[len(lines)*i/len(shares) : len(lines)*(i+1)/len(shares)])
			}
		})
		shares, parsed = parsed, shares
		if len(lines) > 0 {
			p.lastLine = append(p.lastLine[:0], lines[len(lines)-1]...)
		}
		p.offset += int64(len(data) + n - len(rest))
		data = append(data[:0], rest...)
	}
	p.resumable = p.resumable && bytes.HasSuffix(p.lastLine, []byte{'\n'})
	return nil
}

// splitLines appends the whole lines, and gives what is left.
func splitLines(lines [][]byte, data []byte, atEnd bool) (_ [][]byte, rest []byte) {
	whole := len(data)
	if !atEnd {
		whole = bytes.LastIndexByte(data, '\n') + 1
	}
	return slices.AppendSeq(lines, textfile.Lines(data[:whole], bytes.IndexByte)), data[whole:]
}

// errBlank marks a line with nothing on it.
var errBlank = errors.New("store: the line is blank")

func (s *share) parse(lines [][]byte) {
	s.parser.Reset()
	s.entries, s.errs = s.entries[:0], s.errs[:0]
	for _, line := range lines {
		entry, err := stats.Entry{}, errBlank
		line = trim(line)
		if len(line) > 0 {
			entry, err = s.parser.Parse(line)
		}
		if errors.Is(err, stats.ErrDamaged) {
			err = damagedLine(line[:min(len(line), mostHead)])
		}
		s.entries, s.errs = append(s.entries, entry), append(s.errs, err)
	}
}

// trim takes off what is around a line. A power cut can leave zeros, and DOS tools end a file with Ctrl+Z.
func trim(line []byte) []byte {
	if bytes.HasPrefix(line, []byte("{")) && bytes.HasSuffix(line, []byte("}\n")) {
		return line[:len(line)-1]
	}
	return bytes.Trim(bytes.TrimPrefix(line, []byte(textfile.Mark)), " \t\r\n\x00\x1a")
}

func (p *progress) count(shares []share) {
	for i := range shares {
		p.countShare(&shares[i])
	}
}

func (p *progress) countShare(s *share) {
	for i, err := range s.errs {
		p.lines++
		if err == nil {
			p.take(s.entries[i])
			p.excuse(s.entries[i])
		} else if head, isDamaged := errors.AsType[damagedLine](err); isDamaged {
			p.note(p.lines, string(head))
		} else if errors.Is(err, stats.ErrNewer) {
			p.newer++
		}
	}
}

func (p *progress) notices(path string) []locale.Message {
	var notices []locale.Message
	if count, first := p.total(); count > 0 {
		notices = append(notices, locale.M("history.damaged", count, first, path))
	}
	if p.newer > 0 {
		notices = append(notices, locale.M("history.newer", p.newer))
	}
	return notices
}
