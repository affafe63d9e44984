package content

import (
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// validatePackages validates each tent's count, nights and uses. It links each package to the tent that it uses.
func (s *Site) validatePackages(problems *validation.Problems) {
	for i, node := range s.tree.Field("tents").Items() {
		tent := &s.Tents[i]
		requireAtLeastOne(node.Field("count"), problems)
		requireAtLeastOne(node.Field("nights"), problems)
		if tent.Nights > tariff.MaxNights {
			problems.AddError(node.Field("nights").Position, validation.TooManyNights, "limit", tariff.MaxNights)
		}
		if uses := node.Field("uses"); !uses.IsEmpty() {
			s.linkPackage(tent, uses, problems)
		}
	}
}

// requireAtLeastOne refuses a typed 0, which the program could not tell from a key that was left out.
func requireAtLeastOne(node *yamltree.Node, problems *validation.Problems) {
	if typed, err := locale.ParseNumber(node.Text); err == nil && typed == 0 {
		problems.AddError(node.Position, validation.ZeroNotAllowed)
	}
}

func (s *Site) linkPackage(tent *Tent, uses *yamltree.Node, problems *validation.Problems) {
	if tent.Nights == 0 {
		problems.AddError(uses.Position, validation.UsesWithoutNights)
		return
	}
	used, found := s.requireTent(uses.Text, uses.Position, validation.ChooseTentOfPackage, problems)
	if !found {
		return
	}
	if used.Nights > 0 {
		problems.AddError(uses.Position, validation.UsesAPackage, "tent", used.Name)
		return
	}
	tent.Uses = tariff.TentID(used.ID)
	tent.usedTent = new(used.Tariff())
}
