// A Parlour bot. It plays every game, at random. Make it better by changing choose().
//
// Try it:  parlour arena battleship THIS_FILE easy
//
// Each line that comes in is one turn, as JSON:
//   match    changes when a new match starts: forget the last one then
//   game     such as "nim" or "battleship"
//   options  the rules of this match
//   seat     0 or 1: which player you are
//   view     all that you may see
//   legal    the moves that you may make, as text
//
// In Nim, the view has "piles", such as ["21"], and a move is like "take 3".
// In Battleship, it has "target": rows of "." unknown, "%" miss and "X" hit. A move is like "fire B4": row B, column 4.
//
// Answer each turn with exactly one line. Anything else that you want to print must go to standard error, with System.err.
// Add "--out results" to the command, and you will find it in results/logs.

import java.io.*;
import java.util.*;
import java.util.regex.*;

// Java 11 and later run this file as it is. Keep every class in it, with this one first, and call the file what you like.
class Bot {
    static final Random random = new Random();

    /** Returns the move to play. To read the view: turn.get("view").get("target").get(0).text() */
    static String choose(Json turn) {
        Json legal = turn.get("legal");
        return legal.get(random.nextInt(legal.size())).text();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println(choose(Json.parse(line)));
        }
    }
}

/** Java has no JSON reader of its own. This is enough of one for a turn, and you need not change it. */
class Json {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[^\\s,:\\[\\]{}]+");
    private final Map<String, Json> fields = new HashMap<>();
    private final List<Json> items = new ArrayList<>();
    private final String token;

    static Json parse(String line) {
        Matcher tokens = TOKEN.matcher(line);
        tokens.find();
        return new Json(tokens);
    }

    private Json(Matcher tokens) {
        token = tokens.group();
        while (token.equals("[") && tokens.find() && !tokens.group().equals("]")) items.add(new Json(tokens));
        while (token.equals("{") && tokens.find() && !tokens.group().equals("}")) {
            String name = new Json(tokens).text();
            tokens.find();
            fields.put(name, new Json(tokens));
        }
    }

    /** A field of an object, or null if there is none of that name. */
    Json get(String name) { return fields.get(name); }

    /** An item of a list, counted from 0. */
    Json get(int index) { return items.get(index); }

    int size() { return items.size(); }

    String text() { return token.startsWith("\"") ? token.substring(1, token.length() - 1) : token; }

    int number() { return Integer.parseInt(text()); }

    boolean isTrue() { return token.equals("true"); }

    boolean isNull() { return token.equals("null"); }
}
