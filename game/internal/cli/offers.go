//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// An explainedOffer is an offer as --json prints it.
type explainedOffer struct {
	engine.Offer
	*engine.OfferTrace
}

func offersCommand() *cobra.Command {
	var (
		floor  int
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "offers FILE",
		Short: "Explain each offer of a recorded run: its pool, filters, weights and result",
		Args:  oneArgument("run file"),
		RunE: func(command *cobra.Command, args []string) error {
			if floor < 1 && command.Flags().Changed("floor") {
				return fmt.Errorf("floors count from 1, so there is no floor %d", floor)
			}
			all, err := recordedOffers(args[0])
			if err != nil {
				return failed(fmt.Errorf("cannot explain the offers of %s: %w", args[0], err))
			}
			chosen := []explainedOffer{}
			for _, offer := range all {
				if floor == 0 || offer.Floor == floor {
					chosen = append(chosen, explainedOffer{offer, offer.Trace})
				}
			}
			if asJSON {
				return failed(json.NewEncoder(command.OutOrStdout()).Encode(chosen))
			}
			var text bytes.Buffer
			for _, offer := range chosen {
				explain(&text, offer.Offer)
			}
			if len(chosen) == 0 {
				fmt.Fprintln(&text, noOffers(all, floor))
			}
			_, err = command.OutOrStdout().Write(bytes.TrimPrefix(text.Bytes(), []byte("\n")))
			return failed(err)
		},
	}
	command.Flags().IntVar(&floor, "floor", 0, "explain only the offers on the floor with this `number`, counted from the start of the run")
	command.Flags().BoolVar(&asJSON, "json", false, "print the offers as JSON")
	return command
}

func recordedOffers(path string) ([]engine.Offer, error) {
	core, err := packs.Load()
	if err != nil {
		return nil, err
	}
	file, lib, err := readRun(path, core)
	if err != nil {
		return nil, err
	}
	return file.Offers(lib)
}

func noOffers(all []engine.Offer, floor int) string {
	if len(all) == 0 {
		return "The run has had no offers."
	}
	var floors []string
	for _, offer := range all {
		floors = append(floors, fmt.Sprint(offer.Floor))
	}
	return fmt.Sprintf("Floor %d had no offer. The floors that had one: %s.", floor, strings.Join(slices.Compact(floors), ", "))
}

func explain(out io.Writer, offer engine.Offer) {
	trace, wares := offer.Trace, "cards"
	if trace.Oils {
		wares = "oils"
	}
	fmt.Fprintf(out, "\nFloor %d, %s, %s: %s\n", offer.Floor, offer.Room, wares, listOrNothing(offer.IDs))
	if trace.Drop != nil {
		fmt.Fprintf(out, "  Dropped by the boss: %s\n", trace.Drop.ID)
	}
	if size := trace.Size; size.Ledger != nil {
		fmt.Fprintf(out, "  Size: %s\n", size.Ledger)
	}

	var pool []engine.Candidate
	var total int64
	filtered := map[engine.Filter][]string{}
	for _, c := range trace.Candidates {
		switch {
		case c.Filter == engine.Unfiltered:
			pool, total = append(pool, c), total+c.Weight.Result
		case c.Weight.Ledger != nil:
			filtered[c.Filter] = append(filtered[c.Filter], fmt.Sprintf("%s (%s)", c.Def.ID, c.Weight.Ledger))
		default:
			filtered[c.Filter] = append(filtered[c.Filter], c.Def.ID)
		}
	}
	for _, filter := range slices.Sorted(maps.Keys(filtered)) {
		fmt.Fprintf(out, "  Filtered, %s: %s\n", filter, strings.Join(filtered[filter], ", "))
	}

	fmt.Fprintf(out, "  Pool of %d, total weight %d\n", len(pool), total)
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, c := range pool {
		fmt.Fprintf(columns, "    %s\t%d\t%s", c.Def.ID, c.Weight.Result, chance(c.Weight.Result, total))
		if !trace.Oils {
			fmt.Fprint(columns, "\t", describeWeight(c))
		}
		fmt.Fprintln(columns)
	}
	_ = columns.Flush() // into a buffer

	for i, draw := range trace.Draws {
		fmt.Fprintf(out, "  Draw %d: %s, with %d in %d (%s)", i+1, draw.Def.ID, draw.Weight, draw.Total, chance(draw.Weight, draw.Total))
		for _, rival := range draw.Displaced {
			fmt.Fprintf(out, "; it shuts out %s", rival.ID)
		}
		fmt.Fprintln(out)
	}
	if drawn := int64(len(trace.Draws)); drawn < trace.Size.Result {
		fmt.Fprintf(out, "  Only %d of %d: %s.\n", drawn, trace.Size.Result, shortfall(trace))
	}
}

// shortfall says why an offer is smaller than was wanted.
func shortfall(trace *engine.OfferTrace) string {
	left := 0
	for _, c := range trace.Candidates {
		if c.Filter == engine.Unfiltered {
			left++
		}
	}
	for _, draw := range trace.Draws {
		left -= 1 + len(draw.Displaced)
	}
	if left > 0 {
		return "an offer holds no more"
	}
	return "the pool ran out"
}

// describeWeight reads "60 rarity × 100 own, +10% for shared tags; 6600 base, ×2 Fan pane = 13200".
func describeWeight(c engine.Candidate) string {
	text := fmt.Sprintf("%d rarity × %d own", c.Odds, c.Own)
	if c.Affinity > 0 {
		text += fmt.Sprintf(", +%d%% for shared tags", c.Affinity)
	}
	if c.Weight.Ledger != nil {
		text += "; " + c.Weight.Ledger.String()
	}
	return text
}

func chance(weight, total int64) string {
	return fmt.Sprintf("%.1f%%", 100*float64(weight)/float64(total))
}

func listOrNothing(ids []string) string {
	if len(ids) == 0 {
		return "nothing"
	}
	return strings.Join(ids, ", ")
}
