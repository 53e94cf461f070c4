package store

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"sync"
	"syscall"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/textfile"
)

// historyReader follows the history file as it grows. It takes no lock and creates no file.
type historyReader struct {
	path string

	mu      sync.Mutex
	read    progress
	replays replayList
	cached  *stats.History // nil once it is out of date
}

// progress is all that has been read of one file.
type progress struct {
	log  *stats.Log
	file fs.FileInfo // as it was at the last read

	// A later read goes on from offset if the line before it is still the same. It cannot go on
	// after a line that had no end, or in a file that is not UTF-8.
	offset    int64
	lastLine  []byte
	resumable bool

	lines, damaged, firstDamaged, newer int
}

func (r *historyReader) history(unwritten []stats.Record) (stats.History, []locale.Message, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := r.catchUp()
	if r.replays.refresh() {
		r.cached = nil
	}
	if len(unwritten) > 0 {
		return r.read.log.History(unwritten, r.replays.locate), r.read.notices(r.path), err
	}
	if r.cached == nil {
		r.cached = new(r.read.log.History(nil, r.replays.locate))
	}
	return *r.cached, r.read.notices(r.path), err
}

// has reports whether the file holds a game.
func (r *historyReader) has(id string) (bool, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := r.catchUp()
	return r.read.log.Has(id), err
}

// forgetReplays is for a change that the folder's time may be too coarse to show.
func (r *historyReader) forgetReplays() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.replays.listed = nil
}

func (r *historyReader) catchUp() error {
	file, err := os.Open(r.path)
	if err == nil {
		defer closeRead(file)
		err = r.readNew(file)
	}
	if err != nil {
		r.read, r.cached = progress{log: stats.NewLog(0)}, nil
	}
	if err == nil || missing(err) {
		return nil
	}
	return cannotRead(r.path, err)
}

func (r *historyReader) readNew(file *os.File) error {
	info, err := file.Stat()
	if err != nil || unchanged(r.read.file, info) {
		return err
	}
	if info.IsDir() {
		return syscall.EISDIR // on Windows its size is 0, so no read would fail
	}
	if !r.read.goesOnIn(file, info) {
		r.read = progress{log: stats.NewLog(info.Size()), resumable: true}
	}
	r.read.file, r.cached = info, nil
	text := bufio.NewReaderSize(io.NewSectionReader(file, r.read.offset, info.Size()-r.read.offset), 64<<10)
	if start, _ := text.Peek(4); r.read.offset > 0 || !textfile.IsWide(start) {
		return r.read.scan(text)
	}
	data, err := io.ReadAll(text)
	if err != nil {
		return err
	}
	r.read.resumable = false
	return r.read.scan(bytes.NewReader(textfile.UTF8(data)))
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
		p.take(lines.Bytes())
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

func (p *progress) take(line []byte) {
	p.lines++
	// A power cut can leave zeros, and DOS tools end a file with Ctrl+Z.
	line = bytes.Trim(bytes.TrimPrefix(line, []byte(textfile.Mark)), " \t\r\n\x00\x1a")
	if len(line) == 0 {
		return
	}
	switch err := p.log.Read(line); {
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
