package art

// The seven segments, by their usual letters.
const ledArt = `
	.............
	..aaaaaaaaa..
	.f.aaaaaaa.b.
	.ff.aaaaa.bb.
	.fff.....bbb.
	.fff.....bbb.
	.fff.....bbb.
	.fff.....bbb.
	.fff.....bbb.
	.ff.......bb.
	.f.ggggggg.b.
	..ggggggggg..
	.e.ggggggg.c.
	.ee.......cc.
	.eee.....ccc.
	.eee.....ccc.
	.eee.....ccc.
	.eee.....ccc.
	.eee.....ccc.
	.ee.ddddd.cc.
	.e.ddddddd.c.
	..ddddddddd..
	.............`

// middleSegment is left out when it is not lit, or a 0 would pass for an 8.
const middleSegment = 'g'

func litSegments() map[rune]string {
	return map[rune]string{
		'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg", '5': "acdfg",
		'6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg", '-': "g",
	}
}

// The smile, and the tense, dead and cool faces. e is the rim, y the skin, # the features and
// o a glint.
const faceArt = `
	......eeeee...... ......eeeee...... ......eeeee...... ......eeeee......
	....eeyyyyyee.... ....eeyyyyyee.... ....eeyyyyyee.... ....eeyyyyyee....
	...eyyyyyyyyye... ...eyyyyyyyyye... ...eyyyyyyyyye... ...eyyyyyyyyye...
	..eyyyyyyyyyyye.. ..eyyyyyyyyyyye.. ..eyyyyyyyyyyye.. ..eyyyyyyyyyyye..
	.eyyyyyyyyyyyyye. .eyyy##yyy##yyye. .eyyyyyyyyyyyyye. .eyyyyyyyyyyyyye.
	.eyyy##yyy##yyye. .eyyy##yyy##yyye. .eyy#y#yyy#y#yye. .###############.
	eyyyy##yyy##yyyye eyyyy##yyy##yyyye eyyyy#yyyyy#yyyye eyy#o###y#o###yye
	eyyyy##yyy##yyyye eyyyyyyyyyyyyyyye eyyy#y#yyy#y#yyye eyy#####y#####yye
	eyyyyyyyyyyyyyyye eyyyyyyyyyyyyyyye eyyyyyyyyyyyyyyye eyyy###yyy###yyye
	eyyyyyyyyyyyyyyye eyyyyyy###yyyyyye eyyyyyyyyyyyyyyye eyyyyyyyyyyyyyyye
	eyyy#yyyyyyy#yyye eyyyyy#####yyyyye eyyyyy#####yyyyye eyyyyyyyyyyyyyyye
	.eyyy#yyyyy#yyye. .eyyyy#####yyyye. .eyyy#yyyyy#yyye. .eyyy#yyyyy#yyye.
	.eyyyy#####yyyye. .eyyyy#####yyyye. .eyy#yyyyyyy#yye. .eyyyy#####yyyye.
	..eyyyyyyyyyyye.. ..eyyyy###yyyye.. ..eyyyyyyyyyyye.. ..eyyyyyyyyyyye..
	...eyyyyyyyyye... ...eyyyyyyyyye... ...eyyyyyyyyye... ...eyyyyyyyyye...
	....eeyyyyyee.... ....eeyyyyyee.... ....eeyyyyyee.... ....eeyyyyyee....
	......eeeee...... ......eeeee...... ......eeeee...... ......eeeee......`
