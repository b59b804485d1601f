package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"time"

	"example.com/sdk/cachito"
)

func main() {
	url := "http://127.0.0.1:8000"
	if len(os.Args) > 1 {
		url = os.Args[1]
	}
	configuration := cachito.NewConfiguration()
	configuration.Servers = cachito.ServerConfigurations{{URL: url}}
	configuration.HTTPClient = &http.Client{Timeout: 10 * time.Second}
	client, ctx := cachito.NewAPIClient(configuration), context.Background()

	if err := errors.Join(showViolation(ctx, client), playGame(ctx, client), showProblem(ctx, client)); err != nil {
		log.Fatal(err)
	}
}

// An illegal bid is an answer, with a sentence for the player.
func showViolation(ctx context.Context, client *cachito.APIClient) error {
	request := cachito.ValidateBidRequest{Bid: cachito.Bid{Quantity: 4, Face: 3}}
	request.SetPrevious(cachito.Bid{Quantity: 2, Face: 1})
	verdict, _, err := client.BidsAPI.ValidateBid(ctx).ValidateBidRequest(request).AcceptLanguage("es").Execute()
	if err == nil && verdict.Violation != nil {
		fmt.Printf("%s: %s\n", verdict.Violation.Code, verdict.Violation.Message)
	}
	return err
}

// Seat 0 stands for a person, who taps something that the turn offers.
// With the turn's id, a tap that comes late is refused rather than misapplied.
func personsMove(turn cachito.Turn) cachito.Move {
	move := cachito.Move{Action: cachito.MOVEACTION_BID, Seat: turn.Seat}
	move.SetTurnId(turn.Id)
	if slices.Contains(turn.DudoSeats, turn.Seat) && (len(turn.Raises) == 0 || rand.Float64() < 0.4) {
		move.Action = cachito.MOVEACTION_DUDO
		return move
	}
	choice := turn.Raises[rand.IntN(len(turn.Raises))]
	move.SetBid(cachito.Bid{Quantity: choice.MinimumQuantity, Face: choice.Face})
	return move
}

// A computer sees only its own cup. Its move already has the turn's id.
func computersMove(ctx context.Context, client *cachito.APIClient, state cachito.GameState, cup []int32) (cachito.Move, error) {
	request := cachito.SuggestRequest{State: state, Cup: cup}
	request.SetLevel(cachito.PLAYERLEVEL_NORMAL)
	suggestion, _, err := client.PlayersAPI.SuggestMove(ctx).SuggestRequest(request).Execute()
	if err != nil {
		return cachito.Move{}, err
	}
	return suggestion.Move, nil
}

func roll(state cachito.GameState) [][]int32 {
	cups := make([][]int32, len(state.DiceCounts))
	for seat, count := range state.DiceCounts {
		// Made even for a seat that is out: a nil slice would be sent as null.
		cups[seat] = make([]int32, count)
		for die := range cups[seat] {
			cups[seat][die] = 1 + rand.Int32N(6)
		}
	}
	return cups
}

func playGame(ctx context.Context, client *cachito.APIClient) error {
	var houseRules cachito.HouseRules
	houseRules.SetDicePerPlayer(3)
	start := cachito.StartGameRequest{Players: 3}
	start.SetRuleset(cachito.RULESETNAME_PERUDO)
	start.SetHouseRules(houseRules)
	start.SetKeepRecord(true)
	game, _, err := client.GamesAPI.StartGame(ctx).StartGameRequest(start).Execute()
	if err != nil {
		return err
	}

	state, turn, cups := game.State, game.Turn, roll(game.State)
	for {
		var move cachito.Move
		if turn.Seat == 0 {
			move = personsMove(turn)
		} else if move, err = computersMove(ctx, client, state, cups[turn.Seat]); err != nil {
			return err
		}
		request := cachito.PlayRequest{State: state, Moves: []cachito.Move{move}, Cups: cups}
		result, _, err := client.GamesAPI.PlayMoves(ctx).PlayRequest(request).Execute()
		switch {
		case err != nil:
			return err
		case result.Violation != nil:
			return errors.New(result.Violation.Message)
		case result.Winner != nil:
			fmt.Printf("Seat %d wins.\n", *result.Winner)
			return nil
		case result.State.Round != state.Round:
			cups = roll(result.State)
		}
		state, turn = result.State, *result.Turn
	}
}

// A request that cannot be answered is a problem.
func showProblem(ctx context.Context, client *cachito.APIClient) error {
	request := cachito.StartGameRequest{Players: 2}
	request.SetStarter(5)
	_, _, err := client.GamesAPI.StartGame(ctx).StartGameRequest(request).Execute()
	var failure *cachito.GenericOpenAPIError
	if errors.As(err, &failure) {
		if problem, ok := failure.Model().(cachito.Problem); ok {
			fmt.Printf("%d %s: %s\n", problem.Status, problem.Code, problem.Detail)
			return nil
		}
	}
	return err
}
