<?php
/**
 * Plugin Name: pipworks
 * Description: Dominoes and dice games, diagrams, replays, a score pad and tournaments. Add the block "Table game", or type [pipworks game="all-fives"].
 * Version: 0.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace Pipworks;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/markup.php';

const VERSION = '0.0.0';

function declarations(): array {
	static $declarations;
	return $declarations ??= wp_json_file_decode( __DIR__ . '/tags.json', array( 'associative' => true ) );
}

function loader_address(): string {
	return plugins_url( 'scripts/loader.js', __FILE__ );
}

/** A mistake is told to those who can mend it. The script is asked for here, so only a page with a tag has it. */
function render( array $request, string $wrapper ): string {
	// Left to itself, a tournament's tag shows one club on all of a site's pages.
	$usual = array( 'pipworks-tournament' => array( 'storage-key' => 'post-' . get_the_ID() ) );
	list( $html, $problems ) = markup( declarations(), $request, $usual );
	if ( $html ) {
		wp_enqueue_script( 'pipworks', loader_address(), array(), VERSION, true );
	}
	if ( $problems && current_user_can( 'edit_posts' ) ) {
		$html .= '<p role="alert" lang="en"><b>pipworks:</b> ' . as_text( implode( ' ', $problems ) ) . ' (Visitors do not see this line.)</p>';
	}
	return "<div $wrapper>$html</div>";
}

function render_block( array $attributes ): string {
	$request = array( 'tag' => $attributes['tag'] ) + $attributes['options'];
	return render( $request, get_block_wrapper_attributes() );
}

function render_shortcode( $attributes ): string {
	return render( is_array( $attributes ) ? $attributes : array(), 'class="wp-block-pipworks-table"' );
}

/** WordPress splits a value in curly quotes at its spaces, so the shortcode is tidied and read again. What it encloses is kept. */
function reread_shortcode( $output, string $name, $attributes, array $match ) {
	if ( false !== $output || 'pipworks' !== strtolower( $name ) ) {
		return $output;
	}
	return render_shortcode( shortcode_parse_atts( tidy_shortcode( $match[3] ) ) ) . do_shortcode( $match[5] );
}

function register(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'pipworks-editor', plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	// A phone's keyboard may start it with a capital.
	foreach ( array( 'pipworks', 'Pipworks', 'PIPWORKS' ) as $name ) {
		add_shortcode( $name, __NAMESPACE__ . '\render_shortcode' );
	}
}

function prepare_editor(): void {
	$data = array( 'tags' => declarations()['tags'], 'loader' => loader_address() . '?ver=' . VERSION );
	wp_add_inline_script( 'pipworks-editor', 'window.pipworksBlock = ' . wp_json_encode( $data, JSON_HEX_TAG ), 'before' );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\prepare_editor' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\reread_shortcode', 10, 4 );
