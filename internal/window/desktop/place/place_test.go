package place_test

import (
	"image"
	"testing"

	"minesweeper/internal/window/desktop/place"
)

func twoScreens() []place.Screen {
	return []place.Screen{{Work: image.Rect(0, 0, 1920, 1040), Scale: 1}, {Work: image.Rect(1920, 0, 5760, 2080), Scale: 2}}
}

func onTheDenseScreen(points bool) *place.Place {
	p, _ := place.New(twoScreens(), &image.Point{X: 2000, Y: 100}, points)
	p.Resized(image.Pt(600, 400))
	return p
}

func TestAPositionIsRestoredOnlyOnAScreen(t *testing.T) {
	for _, test := range []struct {
		screens  []place.Screen
		restored bool
		scale    float64
	}{{twoScreens(), true, 2}, {twoScreens()[:1], false, 1}, {nil, false, 1}} {
		p, restored := place.New(test.screens, &image.Point{X: 2000, Y: 100}, false)
		if d := p.Display(); restored != test.restored || d.ContentScale != test.scale || d.Room.X < 1000 {
			t.Errorf("%+v: restored %t, display %+v", test, restored, d)
		}
	}
}

func TestTheScaleDoesNotFollowTheWindowsMiddle(t *testing.T) {
	p := onTheDenseScreen(false)
	p.Moved(image.Pt(1700, 100), false)
	for _, size := range []image.Point{{600, 400}, {300, 200}} { // its middle is on each screen in turn
		if p.Resized(size); p.Display().ContentScale != 2 {
			t.Errorf("at size %v the scale is %v", size, p.Display().ContentScale)
		}
	}
}

func TestNeitherMinimisingNorADarkMonitorChangesTheDisplay(t *testing.T) {
	p := onTheDenseScreen(false)
	before := p.Display()
	p.Moved(image.Pt(-32000, -32000), true)
	p.Resized(image.Point{})
	p.SetScreens(nil)
	if p.Display() != before || p.Home() != image.Pt(2000, 100) {
		t.Errorf("display %+v at %v; want %+v as before", p.Display(), p.Home(), before)
	}
}

func TestAGrownWindowStaysOnItsScreenAndComesBack(t *testing.T) {
	p, _ := place.New(twoScreens(), &image.Point{X: 1500, Y: 100}, false)
	p.Resized(image.Pt(300, 400))
	for _, step := range []struct {
		size, to image.Point
		moves    bool
	}{
		{image.Pt(400, 400), image.Pt(1500, 100), false},
		{image.Pt(1000, 1000), image.Pt(916, 36), true},
		{image.Pt(300, 400), image.Pt(1500, 100), true},
	} {
		to, moves := p.Fit(step.size)
		if p.Resized(step.size); to != step.to || moves != step.moves || p.Home() != image.Pt(1500, 100) {
			t.Errorf("%+v: goes to %v, moves %t, home %v", step, to, moves, p.Home())
		}
	}
}

func TestARetinaScreenHasTwoPixelsToAPoint(t *testing.T) {
	p := onTheDenseScreen(true)
	if pixel, units := p.Pixel(10.6, 3), p.Units(image.Pt(201, 100)); pixel != image.Pt(21, 6) || units != image.Pt(101, 50) {
		t.Errorf("pixel %v, units %v", pixel, units)
	}
	if got := p.Swiped(1.5); got != 30 {
		t.Errorf("a swipe of 15 points is %v pixels", got)
	}
}

func TestADialogOpensBesideTheWindowOrOverItsOwnerAndAlwaysOnTheScreen(t *testing.T) {
	for at, want := range map[image.Point]image.Rectangle{
		{557, 200}: image.Rect(4, 200, 545, 640),    // it shrinks to the room on the left
		{10, 500}:  image.Rect(504, 324, 1224, 764), // it leaves room for a pane
	} {
		p, _ := place.New([]place.Screen{{Work: image.Rect(0, 0, 1366, 768), Scale: 1}}, &at, false)
		p.Resized(image.Pt(252, 390))
		if got := p.Beside(image.Pt(720, 440), 540, 230); got != want || p.IsCoveredBy(got) {
			t.Errorf("beside %v it lies at %v, want %v", at, got, want)
		}
		if got := p.Over(p.Bounds(), image.Pt(480, 340)); !got.In(image.Rect(0, 0, 1366, 768)) || !p.IsCoveredBy(got) {
			t.Errorf("over %v it lies at %v", at, got)
		}
	}
}

func TestADialogStepsAsideOnlyForLessOverlap(t *testing.T) {
	p, _ := place.New([]place.Screen{{Work: image.Rect(0, 0, 1920, 1080), Scale: 1}}, &image.Point{X: 400, Y: 200}, false)
	p.Resized(image.Pt(756, 560))
	for from, want := range map[int]int{700: 1168, 1300: 1300} {
		if got := p.Clear(image.Rect(from, 200, from+540, 640)); got != image.Rect(want, 200, want+540, 640) {
			t.Errorf("from %d it goes to %v", from, got)
		}
	}
}
