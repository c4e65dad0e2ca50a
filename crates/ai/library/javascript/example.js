function turn() {
	const enemy = Fight.getNearestEnemy();
	let best = bestKill(enemy, { nextTurn: true, budget: 300000 });
	if (!best || best.chance < 0.9) {
		Fight.me.moveToward(enemy, Math.max(0, Fight.me.distance(enemy) - 4));
		best = bestKill(enemy, { nextTurn: true });
	}
	// Go for the kill if it has a fair chance, or else deal what damage there is.
	if (best) playCombo(best.chance >= 0.1 ? best.combo : best.strongest, enemy);
}
