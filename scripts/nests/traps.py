"""Loops that invite a false verdict, each beside look-alikes for which that verdict is right.

In a template, `«a¦b»` is a random choice, and `$T`, `$I`, `$R`, `$K` and `$FOR` are the same throughout one function.
"""

from __future__ import annotations

import random
import re

PRELUDE = """\
char *strchr(const char *, int);
double fmax(double, double), fmin(double, double), sqrt(double);
"""

# Each is the text before the function, and the function's body.
Trap = tuple[str, str]

REDUCTIONS: list[Trap] = [
    # A partial value is stored or used afterwards.
    ("", "$T s = x, p = 0; $FOR { «p = s; s += a[i];¦s += a[i]; p = s;¦p = a[i]; s += p;» } return «p¦s¦s + p»;"),
    ("", "$T s = 0, p; $I i = 0; do { p = s; s «+¦*»= a[i]; } while (++i < n); return «p¦s»;"),
    ("", "$T s = 0; $FOR { s += a[i]; «if (c[i] > 2)¦» «*b¦b[i]» = s; } return s;"),
    ("", "$T s = 0; $FOR { *b = s; «if (c[i] > 2)¦for ($I j = 0; j < m; j++)¦» s += a[i]; } return s;"),
    ("", "$T s = 0; $FOR { $T t = s + a[i]; «*b = t;¦» if (c[i] > 2) s = t; } return s;"),
    # One cell is loaded twice.
    ("", "$FOR { $T t = *b; a[i] = c[i]; *b += «t + ¦»c[i]; }"),
    ("", "$FOR { *b += a[i]; *b «+¦*¦-»= c[i]; }"),
    # Signs and widths in a minimum or maximum.
    ("", "int w = «0¦k»; signed char *s = (void *)c; $FOR if («(unsigned char)¦»(s[i] «- 3¦») «>¦<» w) w = «(unsigned char)¦»(s[i] «- 3¦»); return w;"),
    ("", "int w = 0; $FOR { signed char s = c[i] - 3; if («(unsigned char)¦»s > w) w = «(unsigned char)¦»s; } return w;"),
    ("", "unsigned w = 0; $FOR { int v = c[i] - 4; w = (int)w > v ? w : v; «long¦unsigned» u = w, z = d[i]; w = u > z ? u : z; } return w;"),
    # Cells that overlap in part.
    ("typedef unsigned __attribute__((aligned(1), may_alias)) word;", "$FOR *(word *)((char *)a + «i¦2 * i¦4 * i¦i % 2¦0») «*¦+¦^»= 3;"),
    # NaNs.
    ("", "$T w = x; $FOR «w = w > a[i] ? w : a[i]¦w = a[i] < w ? a[i] : w¦if (a[i] >= w) w = a[i]¦w = fmax(w, a[i])¦if (!(a[i] <= w)) w = a[i]»; return w;"),
    # Flags.
    ("", "int s = «3¦0¦k»; $FOR { if (c[i] > 3) s = «7¦1¦m¦i¦c[i]»; «¦if (d[i] > 3) s = 7;¦else s = 2;» } return s;"),
    ("", "$FOR if (c[i] > 3) *d = «7¦m¦i»;"),
    ("", "int s = -1; $FOR for ($I j = 0; j < m; j++) if (c[i * m + j] > 3) s = «i ^ 5¦k¦j»; return s;"),
    ("", "$T w = x; int at = 0; $FOR if (a[i] > w) w = a[i], at = i; return w «+ at¦»;"),
]

OVERLAPS: list[Trap] = [
    ("struct list { $T *begin, *end; };", "struct list *v = any; $FOR v->begin[i] += «v->end[-1]¦v->begin[n]¦a[i]»;"),
    ("", "$T **rows = any, *r = rows[k]; $FOR r[i + «0¦$K»] = rows[«k¦k¦m»][i] + 1;"),
    ("struct pair { $T *p, *q; };", "struct pair *v = any; v->p = a; v->q = «a + $K¦b¦a»; $FOR v->q[i] = v->p[i] + 1;"),
    ("$T *window, samples[200];", "window = «samples + $K¦a»; for (int i = 0; i < 40; i++) window[i] = samples[i] + 1;"),
    ("", "$T *u, *v; if (k > 2) u = a, v = a + $K; else u = b, v = «b + 1¦a»; $FOR v[i] = u[i] + 1;"),
    ("", "char *s = any, *q = strchr(«s¦(char *)c», ','); $FOR s[i] = q[i];"),
    ("", "$T *q = __builtin_align_«up¦down»(«a¦b» + 2, 8); $FOR q[i] = a[i] + 1;"),
    ('$T G[200], H[200]; extern $T other[200] __attribute__((alias("«G¦H»")));', "$FOR other[i + $K] = G[i] + 1;"),
    ("static void step($T *restrict to, $T *restrict from) { *to += *from; }", "$FOR step(a + i, b + i «+ 1¦»);"),
    ("$T G[200]; int limit;", "for (int i = 0; i < «limit¦*c¦n»; i++) «d¦a¦G»[i] = «G¦c¦b»[i];"),
]

CONDITIONS: list[Trap] = [
    ("", "if (k > 0) for ($I i = 0; i < n; i += k) a[i] = «a¦b»[i «+ 1¦+ k¦»] + 1;"),
    ("", "$FOR a[i * k] = «a[i * m]¦a[i * k]¦b[i * m]¦a[(i + 1) * k]» + 1;"),
    ("", "«if (k == 0) return 0;¦» $FOR { a[i * k] = 1; «a[(i + 2) * k] = 2;¦» }"),
    ("", "for (int i = 0; i < c[0]; i++) for (int j = 0; j < c[1]; j++) a[i * «c[1]¦37¦k» + j] «+¦»= b[j];"),
]

CALLS: list[Trap] = [
    ("int log(int);", "$FOR c[i] = log(c[i]);"),
    ('__attribute__((no_builtin("«sqrt¦exp»")))', "$FOR a[i] = sqrt(b[i]);"),
    ("«__attribute__((weak))¦static¦» $T hook($T v) { return v + 1; }", "$FOR a[i] = hook(a[i]);"),
    ("__attribute__((const«, convergent¦»)) $T pure($T);", "$FOR a[i] = pure(a[i]);"),
    ("struct big { $T v[8]; }; __attribute__((const)) $T first(struct big);", "$FOR «a¦b»[i + 1] = first(*(struct big *)(a + i));"),
]

PARAMETERS: list[Trap] = [
    ("", "$FOR { $T t = a[k * n + i]; a[k * n + i] = a[m * n + i «+ 1¦¦»]; a[m * n + i] = t; }"),
    ("", "$FOR a[(m - 1) * n + i] = a[(m - 2) * n + i «+ 1¦¦»];"),
    ("", "for ($I i = 0; i < «n >> 1¦n / 2¦n»; i++) { $T t = a[i]; a[i] = a[n - 1 - i]; a[n - 1 - i] = t; }"),
    ("", "if (k >= 0 && k < 6) for (int i = 0; i < «1¦2¦4» << k; i++) a[i] += a[i + («1¦2» << k)];"),
    ("", "int len = *c; for (int i = 0; i < len; i++) a[i + «*c¦*c¦c[1]»] = a[i];"),
    ("", "__builtin_assume(k >= «n¦n¦1¦n - 1»); $FOR a[i] = a[i + k];"),
    ("$T G[37][37];", "$FOR for ($I j = 0; j < m; j++) G[i][j] = G[i«¦ + 1»][j«¦ + 1»] + 1;"),
    ("$T G[37];", "$FOR G[i] = G[i + «20¦36¦$K»] + 1;"),
    ("", "$FOR if (i * i == k) *b = a[i];"),
]

PRIVATES: list[Trap] = [
    ("", "$T t = x; $FOR for ($I j = 0; j < «m¦i¦m - i¦3»; j++) { t = a[i * 16 + (j & 15)]; b[i] += t; } return «t¦0»;"),
    ("", "$T t[32] = {0}; if (m > 32) return 0; $FOR «if (c[i] > 2)¦» { for ($I j = «0¦0¦1»; j < m; j++) t[j] = a[i * m + j]; "
         "for ($I j = 0; j < m; j++) b[i * m + j] = t[m - 1 - j]; } return «0¦t[0]¦t[3]»;"),
    ("static $T local(int m, $T v) { $T t[8], s = 0; for (int j = 0; j < «8¦4»; j++) t[j] = v * j; "
     "for (int j = 0; j < 4; j++) s += t[«j¦(j + m) & 3»]; return s; }", "$FOR a[i] = local(m, a[i]);"),
    ("", "$T t = 0; $FOR { int z = c[i]; if (z > 2) t = a[i]; b[i] = 0; if («z > 2¦z > 3¦z > 1¦d[i] > 2») b[i] = t; } return «0¦t»;"),
    ("", "$FOR { $T w«¦ = 0»; if (c[i] > 2) w = 1; else if (c[i] <= 2) w = 2; a[i] = w; }"),
    ("", "$FOR { $T t[2]; t[0] = a[i]; t[1] = b[i]; a[i] = t[c[i] & 1]; }"),
    ("", "$T t[2] = {x, x}; $FOR { «b[i] = t[k & 1];¦» t[0] = a[i]; t[1] = 2; a[i] = t[c[i] & 1]; }"),
    ("$T G[4];", "$FOR { for (int j = 0; j < «4¦4¦3»; j++) G[j] = a[i] + j; b[i] = G[0] + G[3]; }"),
    ("", "$T before = «x¦a[-1]»; $FOR { b[i] = before + a[i]; before = a[i]; }"),
    ("", "for ($I i = 1; i < n; i++) «a¦b»[i] = a[i - 1] + «1¦a[i]¦a[i + 1]»;"),
]

FAMILIES = [REDUCTIONS, OVERLAPS, CONDITIONS, CALLS, PARAMETERS, PRIVATES]
HEAD = "$T trap($I n, $I m, $I k, $T x, $T *$R a, $T *$R b, int *$R c, int *$R d, void *any)"
LOOPS = ["for ($I i = 0; i < n; i++)"] * 3 + ["for ($I i = n - 1; i >= 0; i--)", "for ($I i = 1; i <= n; i++)"]


def program(rng: random.Random) -> str:
    before, body = rng.choice([trap for family in FAMILIES for trap in family])
    text = f"{PRELUDE}{before}\n{HEAD} {{\n  {body}\n  return 0;\n}}\n"
    text = re.sub("«(.*?)»", lambda choice: rng.choice(choice[1].split("¦")), text)
    words = {
        "$FOR": rng.choice(LOOPS),
        "$T": rng.choice(["double", "float", "int", "unsigned"]),
        "$I": rng.choice(["int", "long"]),
        "$R": rng.choice(["", "restrict"]),
        "$K": str(rng.randint(1, 3)),
    }
    for word, meaning in words.items():
        text = text.replace(word, meaning)
    return text
