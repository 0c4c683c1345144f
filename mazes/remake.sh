#!/bin/sh
# Makes every maze of this folder in the current one, with mazemaker from PATH.
set -e
mazemaker -b 5 -e --seed 1 -f 5x5-ok.maze
mazemaker -b 5 -s 2 --seed 2 -f 5x5-fail.maze
mazemaker -b 10 -e --seed 3 -f 10x10-ok.maze
mazemaker -b 10 --seed 1 -f 10x10-fail.maze
mazemaker -b 10 --level 5 --seed 5 -f 10x10-hard.maze
mazemaker -b 16 -s 1 -e --seed 6 -f 16x16-sparse.maze
mazemaker -b 25 -e --seed 7 -f 25x25-ok.maze
mazemaker -b 25 --seed 1 -f 25x25-fail.maze
mazemaker -b 25 --level 1 --seed 8 -f 25x25-easy.maze
mazemaker -b 25 --level 4 --seed 9 -f 25x25-hard.maze
mazemaker -b 25 --level 5 --seed 10 -f 25x25-harder.maze
mazemaker -b 25 -d 7.5 --seed 10 -f 25x25-long.maze
mazemaker -b 50 -e --seed 11 -f 50x50-ok.maze
mazemaker -b 50 --seed 1 -f 50x50-fail.maze
mazemaker -r 50 -c 100 -e --seed 13 -f 50x100-ok.maze
mazemaker -r 50 -c 100 --level 5 --seed 14 -f 50x100-hard.maze
mazemaker -r 50 -c 100 --seed 1 -f 50x100-fail.maze
for algorithm in backtracker prim kruskal wilson hunt-and-kill; do
    mazemaker -b 20 -a $algorithm --seed 16 -f 20x20-$algorithm.maze
done
mazemaker -b 20 -a backtracker --braid 0.5 --seed 17 -f 20x20-braided.maze
mazemaker -b 21 -a wilson --start centre --exit farthest --seed 18 -f 21x21-centre.maze
mazemaker -b 31 -a wilson --shape heart -d 4 --seed 19 -f 31x31-heart.maze
