package llm

import (
	"context"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

type selectReply struct {
	Reason string `json:"reason"`
	Pack   string `json:"pack"`
}

func (r reasoner) SelectPack(ctx context.Context, in ports.SelectInput) (ports.Selection, error) {
	var out ports.Selection
	c := newCall[selectReply](r, ports.OpSelectPack, &out.Trace)
	var lines []*line
	for _, p := range in.Packs {
		lines = append(lines, linef(0, nil, "%s: %s", short(p.Name, 30), short(p.Description, 80)))
	}
	c.list("Packs", lines, c.room/2)
	c.quote("Request", in.Request)
	_, err := c.send(ctx, func(reply selectReply) error {
		i := slices.IndexFunc(in.Packs, func(p domain.Pack) bool { return slug(p.Name) == slug(reply.Pack) })
		if i < 0 {
			return itemFault(reply.Pack, "is not one of the packs")
		}
		out.Pack, out.Reason = in.Packs[i].Name, reply.Reason
		return nil
	})
	return out, err
}
