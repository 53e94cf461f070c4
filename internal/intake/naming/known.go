package naming

import (
	"slices"

	"minesweeper/internal/intake/tile"
	"minesweeper/minefield"
)

// Sample is the picture of a cell whose name is known.
type Sample struct {
	Name  minefield.Cell
	Patch *tile.Patch

	tile   *tile.Tile
	hidden bool
}

// NewSample takes a name from 0 to Flagged.
func NewSample(name minefield.Cell, patch *tile.Patch) Sample {
	return Sample{Name: name, Patch: patch, tile: tile.Describe(patch)}
}

// Look is samples of the cells of one program.
type Look []Sample

// Named gives the samples of a group under a name.
func (g *Group) Named(name minefield.Cell) Look {
	const most = 8
	look := slices.Clone(g.samples[:min(len(g.samples), most)])
	for i := range look {
		look[i].Name = name
	}
	return look
}

// Hidden is [Group.Named] for cells under a pointer or a tooltip. They are taken for covered, which claims nothing.
func (g *Group) Hidden() Look {
	look := g.Named(minefield.Covered)
	for i := range look {
		look[i].hidden = true
	}
	return look
}

// Knowledge is what is known before a picture is read.
type Knowledge struct {
	Looks   []Look // the first that suits best is used
	Answers Look   // of the player, about this picture; the last counts most
}

// evidence gives how strongly a look speaks for each name of a group: most for that of its nearest sample.
func (l Look) evidence(g *Group) (strengths [names]float32, most float32) {
	own, farthest := g.samples[0].tile, float32(2.4)
	if own.IsBlank() { // whose rims change much with their size
		farthest = 5
	}
	var distances [names]float32
	for name := range distances {
		distances[name] = ruledOut
	}
	for _, s := range l {
		distances[s.Name] = min(distances[s.Name], own.Distance(s.tile))
		if !own.IsBlank() && !s.tile.IsBlank() {
			distances[s.Name] = min(distances[s.Name], own.CoarseDistance(s.tile))
		}
	}
	// A clear digit that the look lacks is a new one, however like another it is.
	if digit := slices.Index(g.likenesses[:minefield.Covered], g.digitLikeness()); g.digitLikeness() > sameShape && distances[digit] == ruledOut {
		for name := 1; name < int(minefield.Covered); name++ {
			if distances[name] > 0.5 {
				distances[name] = ruledOut
			}
		}
	}
	nearest := slices.Min(distances[:])
	most = knownEvidence * min(max(2*(1-nearest/farthest), 0), 1)
	for name, distance := range distances {
		strengths[name] = most * max(1-(distance-nearest)/(0.5+nearest/2), 0)
	}
	return strengths, most
}

// suits gives how well a look suits a picture, or 0. Flat colours match by chance, so most glyphs must match too.
func (l Look) suits(groups []*Group) (score float32) {
	const blanks, glyphs = 0, 1
	var all, matched [2]float32
	for _, g := range groups {
		kind, cells := glyphs, float32(len(g.Cells))
		if g.IsBlank() {
			kind = blanks
		}
		_, most := l.evidence(g)
		all[kind], matched[kind] = all[kind]+cells, matched[kind]+cells*most/knownEvidence
	}
	if matched[blanks] < 0.8*all[blanks] || matched[glyphs] < 0.7*all[glyphs] {
		return 0
	}
	return matched[blanks] + matched[glyphs]
}

// bestSuited gives the index of a look, or -1.
func bestSuited(looks []Look, groups []*Group) int {
	at, best := -1, float32(0)
	for i, l := range looks {
		if score := l.suits(groups); score > best {
			at, best = i, score
		}
	}
	return at
}

// apply lowers the costs of the names that are known, and rules out all but the player's own.
func (k Knowledge) apply(groups []*Group) {
	var look Look
	if at := bestSuited(k.Looks, groups); at >= 0 {
		look = k.Looks[at]
	}
	look = append(look[:len(look):len(look)], k.Answers...)
	for _, g := range groups {
		var strengths [names]float32
		strengths, g.known = look.evidence(g)
		for name, strength := range strengths {
			g.costs[name] -= strength
		}
		for _, answer := range k.Answers {
			if g.samples[0].tile.Distance(answer.tile) < 1 {
				g.fix(answer.Name)
				g.answered, g.hidden = true, answer.hidden
			}
		}
	}
}

func (g *Group) fix(name minefield.Cell) {
	for other := range g.costs {
		g.costs[other] = ruledOut
	}
	g.costs[name], g.known = -knownEvidence, knownEvidence
}

// Learn puts the look of a picture's named groups first among some looks, in place of one that suited them.
func Learn(looks []Look, groups []*Group) []Look {
	const mostLooks, mostSamples = 30, 100
	var look Look
	for _, g := range groups {
		if g.Sure && !g.hidden {
			look = append(look, g.Named(g.Name)...)
		}
	}
	if at := bestSuited(looks, groups); at >= 0 {
		fresh := look
		look = slices.Concat(look, slices.DeleteFunc(slices.Clone(looks[at]), func(old Sample) bool {
			return slices.ContainsFunc(fresh, func(s Sample) bool { return s.tile.Distance(old.tile) < 1 })
		}))
		looks = slices.Delete(slices.Clone(looks), at, at+1)
	}
	return append([]Look{look[:min(len(look), mostSamples)]}, looks[:min(len(looks), mostLooks-1)]...)
}
