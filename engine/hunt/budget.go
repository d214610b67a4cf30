package hunt

// fitBudget settles how much a hunt with a MostSets tries. If the pairs take no more than half of it,
// the rankings share what is left. Otherwise it all goes on pairs.
func (h *Hunt) fitBudget() {
	h.pairStride = 1
	most, pools := h.plan.MostSets, h.hunted()
	if most == 0 {
		return
	}
	pairs := 0
	h.eachPair(func(job) { pairs++ })
	if 2*pairs > most {
		h.pairStride, h.sampled, h.onlySmall = (pairs+most-1)/most, true, true
		return
	}
	for _, p := range pools {
		whole := min(h.triplesIn(p), quota(p))
		p.reach = max(1, min(p.reach, (most-pairs)/len(pools)*p.reach/quota(p)))
		h.sampled = h.sampled || quota(p) < whole
	}
}
