<?php
/**
 * What an author has asked for, as one tag. It calls nothing of WordPress.
 *
 * Only a declared tag and its declared attributes are written, so an author who may not post HTML gets none through. The
 * values are the tag's to read, and it says what is wrong with one.
 */

namespace Pipworks;

/** A name without its case, spaces and signs. */
function plain( string $name ): string {
	return preg_replace( '/[^a-z\d]/', '', strtolower( $name ) );
}

/** Later filters would take a bracket for a shortcode, and a new line for a paragraph. */
function as_text( string $text ): string {
	$escaped = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#010;', "\r" => '' ) );
}

/** A post holds a value as HTML, whether the block, the editor or WordPress itself has escaped it. */
function typed( $value ): string {
	$text = is_bool( $value ) ? var_export( $value, true ) : ( is_scalar( $value ) ? (string) $value : '' );
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Undoes what word processors and the editor do to a shortcode: line breaks, hard spaces, spaces round `=` and curly quotes. */
function tidy_shortcode( string $text ): string {
	$text = preg_replace( '/<br\s*\/?>|<\/?p>|&nbsp;/', ' ', $text );
	$pair = '/([\w-]+)\s*=\s*(?|("[^"]*")|(\'[^\']*\')|(?:[“”„″]|&quot;)(.*?)(?:[“”″"]|&quot;)(?=\s|$)|[‘’](.*?)[‘’\'](?=\s|$)|(\S*?)(?=,?(?:\s|$))),?/su';
	$tidy = function ( array $found ): string {
		$is_quoted = preg_match( '/^("[^"]*"|\'[^\']*\')$/', $found[2] );
		return " $found[1]=" . ( $is_quoted ? $found[2] : '"' . str_replace( '"', '&quot;', $found[2] ) . '"' ) . ' ';
	};
	return preg_replace_callback( $pair, $tidy, $text ) ?? $text;
}

/** Each field of a tag, by every plain spelling of its name. */
function fields_of( array $declared ): array {
	$fields = array();
	foreach ( array_merge( ...array_column( $declared['groups'], 'fields' ) ) as $field ) {
		foreach ( array_merge( array( $field['name'] ), $field['otherNames'] ?? array() ) as $spelling ) {
			$fields[ plain( $spelling ) ] = $field;
		}
	}
	return $fields;
}

/** How many of the bare words at the start of a request name what to show: the most that do. */
function length_of_name( array $request, array $names ): int {
	$length = 0;
	$name   = '';
	foreach ( array_keys( $request ) as $place => $key ) {
		if ( $key !== $place ) {
			break;
		}
		$name  .= plain( typed( $request[ $key ] ) );
		$length = isset( $names[ $name ] ) ? $place + 1 : $length;
	}
	return $length;
}

/**
 * Splits a request into the name of what to show and its options. That name is `tag`, or the first bare words, or else `game`,
 * which a score pad and a tournament have as an option of their own. Any other bare word is an option that is on.
 */
function split_request( array $request, array $names ): array {
	$length  = length_of_name( $request, $names );
	$options = $length ? array( 'tag' => typed( implode( ' ', array_slice( $request, 0, $length ) ) ) ) : array();
	foreach ( array_slice( $request, $length, null, true ) as $key => $value ) {
		$options[ is_int( $key ) ? typed( $value ) : $key ] = is_int( $key ) ? '' : typed( $value );
	}
	$key  = isset( $options['tag'] ) ? 'tag' : 'game';
	$name = $options[ $key ] ?? null;
	unset( $options[ $key ] );
	return array( $name, $options );
}

/** Returns the tag's HTML, and a sentence on each thing that was left out. `$usual` has attributes to start from, by tag. */
function markup( array $declarations, array $request, array $usual = array() ): array {
	list( $name, $options ) = split_request( $request, $declarations['names'] );
	$tags  = array_column( $declarations['tags'], null, 'tag' );
	$found = $declarations['names'][ plain( $name ?? 'dominoes' ) ] ?? null;
	// A first word that is no option either was meant for a game.
	if ( ! $name && isset( $request[0] ) && ! isset( fields_of( $tags[ $found['tag'] ] )[ plain( typed( $request[0] ) ) ] ) ) {
		list( $name, $found ) = array( typed( $request[0] ), null );
	}
	if ( ! $found ) {
		return array( '', array( "There is no game “{$name}”. There are: " . implode( ', ', $declarations['offered'] ) . '.' ) );
	}
	$tag        = $found['tag'];
	$fields     = fields_of( $tags[ $tag ] );
	$attributes = ( $found['options'] ?? array() ) + ( $usual[ $tag ] ?? array() );
	$problems   = array();
	foreach ( $options as $given => $value ) {
		$field = $fields[ plain( (string) $given ) ] ?? null;
		if ( $field ) {
			$attributes[ $field['name'] ] = $field['meanings'][ plain( $value ) ] ?? $value;
		} else {
			$problems[] = "“{$given}” was left out, as {$tags[ $tag ]['title']} has no such option. A value with spaces needs quotes round it.";
		}
	}
	$html = "<$tag";
	foreach ( $attributes as $attribute => $value ) {
		$html .= " $attribute=\"" . as_text( $value ) . '"';
	}
	return array( "$html></$tag>", $problems );
}
