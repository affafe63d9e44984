package yamltree

import "slices"

// Over lays a tree over another: where both have a value, n's counts. Neither is changed.
func (n *Node) Over(base *Node) *Node {
	if n.Empty() {
		return base
	}
	if n.Fields == nil || base.Fields == nil {
		return n
	}
	merged := *n
	merged.Fields = nil
	for _, field := range n.Fields {
		value := *field.Over(base.Field(field.Key))
		value.Key = field.Key
		merged.Fields = append(merged.Fields, &value)
	}
	for _, field := range base.Fields {
		if !n.Has(field.Key) {
			merged.Fields = append(merged.Fields, field)
		}
	}
	return &merged
}

// Has reports whether a key is there, even with no value.
func (n *Node) Has(key string) bool {
	return slices.ContainsFunc(n.Fields, func(field *Node) bool { return PlainKey(field.Key) == PlainKey(key) })
}
