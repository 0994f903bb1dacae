package crux_test

import (
	"context"
	"fmt"
	"log"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/adapters/llm/client"
)

func Example() {
	ctx := context.Background()
	c, err := crux.New(crux.Options{})
	if err != nil {
		log.Fatal(err)
	}
	state, err := c.Start(ctx, crux.Request{Prompt: "add rate limiting to the API", Root: "examples/tiny_fastapi"})
	for err == nil && state.NeedsInput() {
		q := state.Questions[0]
		fmt.Println(q.Text)
		state, err = c.Resume(ctx, state.Session, []crux.Answer{{ID: q.ID, Text: "per tenant"}})
	}
	if err != nil {
		log.Fatal(err)
	}
	line := state.Compiled.Decided[0] // state.Compiled.Render() is the whole prompt
	fmt.Println(line.Text, line.Source)
	// Output:
	// What should the limit count against?
	// Limit counts against: "per tenant" respondent
}

func ExampleNew_model() {
	const name, key = "openai/gpt-5", "your key"
	model, err := client.New(client.Config{Model: name, Endpoints: map[string]client.Endpoint{"openai": {Key: key}}})
	if err != nil {
		log.Fatal(err)
	}
	_, err = crux.New(crux.Options{Reasoner: llm.New(llm.Options{Client: model, Name: name}), Secrets: []string{key}})
	fmt.Println(err)
	// Output: <nil>
}
